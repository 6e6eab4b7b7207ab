<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-floe">
    <comment>Floe game</comment>
    <sub-class-of type="application/json"/>
    <icon name="floe"/>
    <glob pattern="*.floe"/>
  </mime-type>
</mime-info>
