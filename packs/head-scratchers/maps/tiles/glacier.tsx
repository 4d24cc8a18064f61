<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="glacier" tilewidth="128" tileheight="128" tilecount="24" columns="8" tilerendersize="grid">
 <image source="glacier.png" width="1024" height="384"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="brick"/>
 <tile id="13" type="brick"/>
 <tile id="14" type="exit"/>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="240"/>
   <frame tileid="17" duration="240"/>
   <frame tileid="18" duration="240"/>
   <frame tileid="19" duration="240"/>
  </animation>
 </tile>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
</tileset>
