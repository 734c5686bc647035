package dev.thisway.build.sevendays;

import java.util.Locale;
import java.util.Set;

/** The values of a prefab's XML that hold no place and no direction. */
final class PlainProperties {
    /** All others that the source of games 2.4 and 3.x reads, and those that earlier editors wrote. */
    private static final Set<String> NAMES = Set.of(
            "Age",
            "AllowTopSoilDecorations",
            "AllowedBiomes",
            "AllowedTownships",
            "Condition",
            "CopyAirBlocks",
            "DifficultyTier",
            "DuplicateRepeatDistance",
            "EditorGroups",
            "ExcludeDistantPOIMesh",
            "ExcludePOICulling",
            "MaxPerHub",
            "POIMarkerGroup",
            "POIMarkerPartSpawnChance",
            "POIMarkerPartToSpawn",
            "POIMarkerTags",
            "POIMarkerType",
            "PrefabName",
            "QuestTags",
            "ShowQuestClearCount",
            "SleeperIsBossVolume",
            "SleeperIsLootVolume",
            "SleeperIsQuestExclude",
            "SleeperVolumeFlags",
            "SleeperVolumeGameStageAdjust",
            "SleeperVolumeGroup",
            "SleeperVolumeGroupId",
            "SleeperVolumeTriggeredBy",
            "StaticSpawner.Class",
            "StaticSpawner.Trigger",
            "Tags",
            "ThemeDistance",
            "ThemeRepeatDistance",
            "ThemeTags",
            "TraderArea",
            "TriggerVolumeTriggers",
            "Zoning");

    private PlainProperties() {}

    /** The game reads no other name, but a mod may. Only a number or a direction's name can then be a place. */
    static boolean contains(String name, String value) {
        return NAMES.contains(name)
                || name.startsWith("Stats.")
                || name.startsWith("SVS")
                || !value.toLowerCase(Locale.ROOT)
                        .matches(
                                "(?s).*((?<![\\w.])\\d[\\d.]*+(?![\\w.])|north|east|south|west|\\b(left|right|up|down|[xyz])\\b).*");
    }
}
