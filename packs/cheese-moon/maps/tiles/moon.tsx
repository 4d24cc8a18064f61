<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="moon" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="moon.png" width="256" height="176"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="floor"/>
 <tile id="4" type="floor"/>
 <tile id="5" type="floor"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="10" type="exit">
  <animation>
   <frame tileid="10" duration="200"/>
   <frame tileid="11" duration="200"/>
  </animation>
 </tile>
 <tile id="11" type="exit"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="floor"/>
 <tile id="20" type="floor"/>
 <tile id="21" type="floor"/>
 <tile id="22" type="floor"/>
 <tile id="23" type="floor"/>
 <tile id="24" type="floor"/>
 <tile id="27" type="wall"/>
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="36" type="floor"/>
 <tile id="37" type="floor"/>
 <tile id="38" type="floor"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="43" type="exit">
  <animation>
   <frame tileid="43" duration="400"/>
   <frame tileid="59" duration="400"/>
  </animation>
 </tile>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
 <tile id="52" type="floor"/>
 <tile id="53" type="floor"/>
 <tile id="54" type="floor"/>
 <tile id="55" type="floor"/>
 <tile id="56" type="floor"/>
 <tile id="59" type="exit"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall">
  <animation>
   <frame tileid="66" duration="700"/>
   <frame tileid="67" duration="700"/>
  </animation>
 </tile>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall">
  <animation>
   <frame tileid="75" duration="260"/>
   <frame tileid="76" duration="260"/>
  </animation>
 </tile>
 <tile id="76" type="wall"/>
 <tile id="80" type="brick"/>
 <tile id="81" type="brick"/>
 <tile id="82" type="brick"/>
 <tile id="83" type="brick"/>
 <tile id="84" type="barrel"/>
 <tile id="90" type="door">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="91" type="door">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="92" type="door">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="93" type="door">
  <properties>
   <property name="kind" value="yellow"/>
  </properties>
 </tile>
 <tile id="94" type="door">
  <properties>
   <property name="kind" value="purple"/>
  </properties>
 </tile>
 <tile id="95" type="door">
  <properties>
   <property name="kind" value="orange"/>
  </properties>
 </tile>
 <tile id="96" type="conveyor">
  <animation>
   <frame tileid="96" duration="62"/>
   <frame tileid="97" duration="62"/>
   <frame tileid="98" duration="62"/>
   <frame tileid="99" duration="62"/>
  </animation>
 </tile>
 <tile id="97" type="conveyor"/>
 <tile id="98" type="conveyor"/>
 <tile id="99" type="conveyor"/>
 <tile id="100" type="ice"/>
 <tile id="101" type="ice"/>
 <tile id="104" type="teleporter">
  <properties>
   <property name="kind" value="ring"/>
  </properties>
  <animation>
   <frame tileid="104" duration="140"/>
   <frame tileid="105" duration="140"/>
   <frame tileid="106" duration="140"/>
   <frame tileid="107" duration="140"/>
  </animation>
 </tile>
 <tile id="105" type="teleporter">
  <properties>
   <property name="kind" value="ring"/>
  </properties>
 </tile>
 <tile id="106" type="teleporter">
  <properties>
   <property name="kind" value="ring"/>
  </properties>
 </tile>
 <tile id="107" type="teleporter">
  <properties>
   <property name="kind" value="ring"/>
  </properties>
 </tile>
 <tile id="108" type="teleporter">
  <properties>
   <property name="kind" value="diamond"/>
  </properties>
  <animation>
   <frame tileid="108" duration="140"/>
   <frame tileid="109" duration="140"/>
   <frame tileid="110" duration="140"/>
   <frame tileid="111" duration="140"/>
  </animation>
 </tile>
 <tile id="109" type="teleporter">
  <properties>
   <property name="kind" value="diamond"/>
  </properties>
 </tile>
 <tile id="110" type="teleporter">
  <properties>
   <property name="kind" value="diamond"/>
  </properties>
 </tile>
 <tile id="111" type="teleporter">
  <properties>
   <property name="kind" value="diamond"/>
  </properties>
 </tile>
 <tile id="112" type="start"/>
 <tile id="113" type="enemy"/>
 <tile id="114" type="clear"/>
 <tile id="115" type="item"/>
 <tile id="116" type="item">
  <properties>
   <property name="kind" value="gem"/>
  </properties>
 </tile>
 <tile id="118" type="key">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="119" type="key">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="120" type="key">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="121" type="switch">
  <properties>
   <property name="kind" value="red"/>
  </properties>
 </tile>
 <tile id="122" type="switch">
  <properties>
   <property name="kind" value="blue"/>
  </properties>
 </tile>
 <tile id="123" type="switch">
  <properties>
   <property name="kind" value="green"/>
  </properties>
 </tile>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="151" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="156" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="ice"/>
 <tile id="161" type="ice"/>
 <tile id="162" type="ice"/>
 <tile id="163" type="ice"/>
 <tile id="164" type="ice"/>
 <tile id="165" type="ice"/>
 <tile id="166" type="ice"/>
 <tile id="167" type="ice"/>
 <tile id="168" type="ice"/>
 <tile id="169" type="ice"/>
 <tile id="170" type="ice"/>
 <tile id="171" type="ice"/>
 <tile id="172" type="ice"/>
 <tile id="173" type="ice"/>
 <tile id="174" type="ice"/>
 <tile id="175" type="ice"/>
 <wangsets>
  <wangset name="Surface cliffs" type="edge" tile="128">
   <wangcolor name="Surface cliffs" color="#7d78bd" tile="-1" probability="1"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="140" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="142" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Core cliffs" type="edge" tile="144">
   <wangcolor name="Core cliffs" color="#b0655c" tile="-1" probability="1"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="150" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="156" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="157" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="158" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="159" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Frozen milk" type="edge" tile="160">
   <wangcolor name="Frozen milk" color="#8fb4dc" tile="-1" probability="1"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="165" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="169" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="171" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="172" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="173" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="174" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="175" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
