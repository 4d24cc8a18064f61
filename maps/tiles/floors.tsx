<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="floors" tilewidth="128" tileheight="128" tilecount="24" columns="8" tilerendersize="grid">
 <image source="floors.png" width="1024" height="384"/>
 <tile id="0" type="conveyor">
  <animation>
   <frame tileid="0" duration="62"/>
   <frame tileid="1" duration="62"/>
   <frame tileid="2" duration="62"/>
   <frame tileid="3" duration="62"/>
  </animation>
 </tile>
 <tile id="1" type="conveyor"/>
 <tile id="2" type="conveyor"/>
 <tile id="3" type="conveyor"/>
 <tile id="4" type="ice"/>
 <tile id="5" type="ice"/>
 <tile id="8" type="teleporter">
  <properties>
   <property name="kind" value="circle"/>
  </properties>
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="9" duration="140"/>
   <frame tileid="10" duration="140"/>
   <frame tileid="11" duration="140"/>
  </animation>
 </tile>
 <tile id="9" type="teleporter">
  <properties>
   <property name="kind" value="circle"/>
  </properties>
 </tile>
 <tile id="10" type="teleporter">
  <properties>
   <property name="kind" value="circle"/>
  </properties>
 </tile>
 <tile id="11" type="teleporter">
  <properties>
   <property name="kind" value="circle"/>
  </properties>
 </tile>
 <tile id="12" type="teleporter">
  <properties>
   <property name="kind" value="triangle"/>
  </properties>
  <animation>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
  </animation>
 </tile>
 <tile id="13" type="teleporter">
  <properties>
   <property name="kind" value="triangle"/>
  </properties>
 </tile>
 <tile id="14" type="teleporter">
  <properties>
   <property name="kind" value="triangle"/>
  </properties>
 </tile>
 <tile id="15" type="teleporter">
  <properties>
   <property name="kind" value="triangle"/>
  </properties>
 </tile>
 <tile id="16" type="teleporter">
  <properties>
   <property name="kind" value="square"/>
  </properties>
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
  </animation>
 </tile>
 <tile id="17" type="teleporter">
  <properties>
   <property name="kind" value="square"/>
  </properties>
 </tile>
 <tile id="18" type="teleporter">
  <properties>
   <property name="kind" value="square"/>
  </properties>
 </tile>
 <tile id="19" type="teleporter">
  <properties>
   <property name="kind" value="square"/>
  </properties>
 </tile>
 <tile id="20" type="teleporter">
  <properties>
   <property name="kind" value="cross"/>
  </properties>
  <animation>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
  </animation>
 </tile>
 <tile id="21" type="teleporter">
  <properties>
   <property name="kind" value="cross"/>
  </properties>
 </tile>
 <tile id="22" type="teleporter">
  <properties>
   <property name="kind" value="cross"/>
  </properties>
 </tile>
 <tile id="23" type="teleporter">
  <properties>
   <property name="kind" value="cross"/>
  </properties>
 </tile>
</tileset>
