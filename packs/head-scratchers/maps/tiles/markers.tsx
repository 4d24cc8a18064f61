<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="markers" tilewidth="128" tileheight="128" tilecount="32" columns="8" tilerendersize="grid">
 <image source="markers.png" width="1024" height="512"/>
 <tile id="0" type="start"/>
 <tile id="1" type="enemy"/>
 <tile id="2" type="clear"/>
 <tile id="3" type="item"/>
 <tile id="8" type="item">
  <properties>
   <property name="kind" value="bomb"/>
  </properties>
 </tile>
 <tile id="9" type="item">
  <properties>
   <property name="kind" value="range"/>
  </properties>
 </tile>
 <tile id="10" type="item">
  <properties>
   <property name="kind" value="speed"/>
  </properties>
 </tile>
 <tile id="11" type="item">
  <properties>
   <property name="kind" value="kick"/>
  </properties>
 </tile>
 <tile id="12" type="item">
  <properties>
   <property name="kind" value="pierce"/>
  </properties>
 </tile>
 <tile id="13" type="item">
  <properties>
   <property name="kind" value="clock"/>
  </properties>
 </tile>
 <tile id="14" type="item">
  <properties>
   <property name="kind" value="shield"/>
  </properties>
 </tile>
 <tile id="15" type="item">
  <properties>
   <property name="kind" value="remote"/>
  </properties>
 </tile>
 <tile id="16" type="item">
  <properties>
   <property name="kind" value="brickPass"/>
  </properties>
 </tile>
 <tile id="17" type="item">
  <properties>
   <property name="kind" value="bombPass"/>
  </properties>
 </tile>
 <tile id="18" type="item">
  <properties>
   <property name="kind" value="flameGuard"/>
  </properties>
 </tile>
 <tile id="19" type="item">
  <properties>
   <property name="kind" value="life"/>
  </properties>
 </tile>
 <tile id="20" type="item">
  <properties>
   <property name="kind" value="reveal"/>
  </properties>
 </tile>
 <tile id="21" type="enemy">
  <properties>
   <property name="kind" value="fireSprite"/>
  </properties>
 </tile>
 <tile id="22" type="enemy">
  <properties>
   <property name="kind" value="ghost"/>
  </properties>
 </tile>
 <tile id="23" type="enemy">
  <properties>
   <property name="kind" value="hound"/>
  </properties>
 </tile>
 <tile id="24" type="enemy">
  <properties>
   <property name="kind" value="jelly"/>
  </properties>
 </tile>
 <tile id="25" type="enemy">
  <properties>
   <property name="kind" value="stalker"/>
  </properties>
 </tile>
 <tile id="26" type="enemy">
  <properties>
   <property name="kind" value="ram"/>
  </properties>
 </tile>
 <tile id="27" type="enemy">
  <properties>
   <property name="kind" value="scarab"/>
  </properties>
 </tile>
 <tile id="28" type="enemy">
  <properties>
   <property name="kind" value="toad"/>
  </properties>
 </tile>
 <tile id="29" type="enemy">
  <properties>
   <property name="kind" value="drake"/>
  </properties>
 </tile>
</tileset>
