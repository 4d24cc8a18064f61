<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fixtures" tilewidth="128" tileheight="128" tilecount="36" columns="6" tilerendersize="grid">
 <image source="fixtures.png" width="768" height="768"/>
 <tile id="0" type="door">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="1" type="door">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="2" type="door">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="3" type="door">
  <properties>
   <property name="kind" value="yellow"/>
  </properties>
 </tile>
 <tile id="4" type="door">
  <properties>
   <property name="kind" value="purple"/>
  </properties>
 </tile>
 <tile id="5" type="door">
  <properties>
   <property name="kind" value="orange"/>
  </properties>
 </tile>
 <tile id="6" type="key">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="7" type="key">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="8" type="key">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="9" type="key">
  <properties>
   <property name="kind" value="yellow"/>
  </properties>
 </tile>
 <tile id="10" type="key">
  <properties>
   <property name="kind" value="purple"/>
  </properties>
 </tile>
 <tile id="11" type="key">
  <properties>
   <property name="kind" value="orange"/>
  </properties>
 </tile>
 <tile id="12" type="switch">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="13" type="switch">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="14" type="switch">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="15" type="switch">
  <properties>
   <property name="kind" value="yellow"/>
  </properties>
 </tile>
 <tile id="16" type="switch">
  <properties>
   <property name="kind" value="purple"/>
  </properties>
 </tile>
 <tile id="17" type="switch">
  <properties>
   <property name="kind" value="orange"/>
  </properties>
 </tile>
 <tile id="30" type="barrel"/>
</tileset>
