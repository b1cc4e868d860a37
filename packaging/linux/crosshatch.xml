<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crosshatch-record">
    <comment>Crosshatch game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="crosshatch"/>
    <glob pattern="*.xh"/>
    <magic priority="50">
      <!-- A byte-order mark may come first. -->
      <match type="string" offset="0:3" value="crosshatch record "/>
    </magic>
  </mime-type>
</mime-info>
