<?xml version="1.0" encoding="UTF-8"?>
<prefab>
  <property name="CopyAirBlocks" value="True" />
  <property name="PrefabSize" value="7, 5, 5" />
  <property name="RotationToFaceNorth" value="2" />
  <property name="YOffset" value="-1" />
  <property name="SleeperVolumeSize" value="4, 2, 3" />
  <property name="SleeperVolumeStart" value="1, 1, 1" />
  <property name="SleeperVolumeGroup" value="GroupGenericZombie,1,1" />
</prefab>
