"""Pieces glide, and never hold up the user."""


def test_input_during_an_animation_is_not_lost(user):
    user.start("cards", list(range(1, 9)))
    user.click(1)
    assert user.scene.stage.is_animating
    user.click(2)
    user.press("Space", "Space", "Space")
    user.settle()
    assert len(user.moves) == 5


def test_animations_can_be_turned_off(user):
    user.trigger("animations")
    user.click(1)
    assert user.moves == ["@1"]
    assert not user.scene.stage.is_animating
