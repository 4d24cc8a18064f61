<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="128" tileheight="128" tilecount="24" columns="8" tilerendersize="grid">
 <image source="terrain.png" width="1024" height="384"/>
 <tile id="0" type="terrain">
  <properties>
   <property name="kind" value="hardBrick"/>
  </properties>
 </tile>
 <tile id="1" type="terrain">
  <properties>
   <property name="kind" value="bramble"/>
  </properties>
 </tile>
 <tile id="2" type="terrain">
  <properties>
   <property name="kind" value="crate"/>
  </properties>
 </tile>
 <tile id="3" type="terrain">
  <properties>
   <property name="kind" value="pit"/>
  </properties>
 </tile>
 <tile id="4" type="terrain">
  <properties>
   <property name="kind" value="water"/>
  </properties>
 </tile>
 <tile id="5" type="terrain">
  <properties>
   <property name="kind" value="crumbling"/>
  </properties>
 </tile>
 <tile id="6" type="terrain">
  <properties>
   <property name="kind" value="tunnel"/>
  </properties>
 </tile>
 <tile id="7" type="terrain">
  <properties>
   <property name="kind" value="lava"/>
  </properties>
 </tile>
 <tile id="8" type="terrain">
  <properties>
   <property name="kind" value="lavaFlow"/>
  </properties>
 </tile>
 <tile id="9" type="terrain">
  <properties>
   <property name="kind" value="spikes"/>
  </properties>
 </tile>
 <tile id="10" type="terrain">
  <properties>
   <property name="kind" value="spikesUp"/>
  </properties>
 </tile>
 <tile id="11" type="terrain">
  <properties>
   <property name="direction" value="right"/>
   <property name="kind" value="arrow"/>
  </properties>
 </tile>
 <tile id="12" type="terrain">
  <properties>
   <property name="direction" value="right"/>
   <property name="kind" value="bombArrow"/>
  </properties>
 </tile>
 <tile id="13" type="terrain">
  <properties>
   <property name="kind" value="spring"/>
  </properties>
 </tile>
 <tile id="14" type="terrain">
  <properties>
   <property name="direction" value="right"/>
   <property name="kind" value="rail"/>
  </properties>
 </tile>
 <tile id="15" type="terrain">
  <properties>
   <property name="kind" value="lantern"/>
  </properties>
 </tile>
 <tile id="16" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="red"/>
  </properties>
 </tile>
 <tile id="17" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="blue"/>
  </properties>
 </tile>
 <tile id="18" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="green"/>
  </properties>
 </tile>
 <tile id="19" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="yellow"/>
  </properties>
 </tile>
 <tile id="20" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="purple"/>
  </properties>
 </tile>
 <tile id="21" type="terrain">
  <properties>
   <property name="kind" value="plate"/>
   <property name="signal" value="orange"/>
  </properties>
 </tile>
</tileset>
