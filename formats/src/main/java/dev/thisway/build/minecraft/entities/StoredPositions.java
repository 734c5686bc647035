package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.UserRules;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Positions that an entity or block entity keeps of other things: a leash, a bed, a hive. The game's own are world
 * positions under known keys. In a mod's data anything that looks like a position or a direction is reported, unless
 * the user's rules explain it.
 */
final class StoredPositions {
    /** A key, or the start of three keys such as {@code HomePosX}. */
    private static final Set<String> IN_WORLD = Set.of(
            "leash",
            "Leash",
            "home_pos",
            "HomePos",
            "TravelPos",
            "sleeping_pos",
            "Sleeping",
            "hive_pos",
            "HivePos",
            "flower_pos",
            "FlowerPos",
            "beam_target",
            "BeamTarget",
            "exit_portal",
            "ExitPortal",
            "anchor_pos",
            "A",
            "AP",
            "bound_pos",
            "Bound",
            "patrol_target",
            "PatrolTarget",
            "wander_target",
            "WanderTarget",
            "TreasurePos");

    /** These are turned elsewhere in an entity. In a block entity they are a mod's own. */
    private static final Set<String> OF_ENTITIES = Set.of("Motion", "Rotation", "Passengers", "block_pos", "Tile");

    /** These are turned elsewhere, or tell nothing about the build. */
    private static final Set<String> PASSED_BY =
            Set.of("Pos", "Items", "Item", "item", "equipment", "HandItems", "ArmorItems", "Offers", "Paper.Origin");

    private static final Pattern DIRECTED = Pattern.compile(
            "(?i).*(facing|direction|rotation|orientation|yaw).*|(.*_)?(side|face|dir|axis|north|east|south|west)(_.*)?");
    private static final Pattern SIDE = Pattern.compile("(?i)north|east|south|west");
    private static final Pattern PLACED = Pattern.compile(".*(Pos|POS|(^|_)pos)(ition)?s?");

    private final Site site;
    private final DataTurn review;
    private final boolean modded;
    private final boolean isEntity;
    private final Set<String> plain;
    private final Set<String> offsets;
    private final Set<String> positions;

    private StoredPositions(String id, boolean isEntity, Site site, UserRules rules, DataTurn review) {
        this.isEntity = isEntity;
        this.site = site;
        this.review = review;
        this.modded = !BlockState.isVanilla(id);
        this.plain = rules.names(id, UserRules.Verb.PLAIN);
        this.offsets = rules.names(id, UserRules.Verb.OFFSET);
        this.positions = rules.names(id, UserRules.Verb.POSITION);
    }

    static Compound turnInEntity(String id, Compound data, Site site, UserRules rules, DataTurn review) {
        return new StoredPositions(id, true, site, rules, review).compound(data, "", false);
    }

    static Compound turnInBlock(String id, Compound data, Site site, UserRules rules, DataTurn review) {
        return new StoredPositions(id, false, site, rules, review).compound(data, "", false);
    }

    private Compound compound(Compound data, String owner, boolean remembered) {
        Compound turned = data.updateAll((key, tag) -> passesBy(key, owner) ? tag : tag(key, tag, remembered));
        Map<String, Object> tags = null;
        for (int i = 0; i < data.size(); i++) {
            String key = data.keyAt(i);
            if (key.endsWith("X") || key.endsWith("_x")) {
                tags = tags == null ? turned.toMap() : tags;
                turnSpreadCell(tags, key, owner);
            }
        }
        return tags == null ? turned : Compound.of(tags);
    }

    private boolean passesBy(String key, String owner) {
        boolean known = PASSED_BY.contains(key) || (OF_ENTITIES.contains(key) && (isEntity || !modded));
        // Deeper in a mod's data, a "Pos" is the mod's own.
        return plain.contains(key) || (known && (owner.isEmpty() || !modded || key.startsWith("Item")));
    }

    /** Turns three tags such as {@code HomePosX} or {@code target_x}. They are in a map, as there may be very many. */
    private void turnSpreadCell(Map<String, Object> tags, String xKey, String owner) {
        String start = xKey.substring(0, xKey.length() - 1);
        String name = start.endsWith("_") ? start.substring(0, start.length() - 1) : start;
        Coordinates.Keys keys =
                xKey.endsWith("X") ? Coordinates.Keys.of(start) : new Coordinates.Keys(xKey, start + "y", start + "z");
        Compound three = Compound.EMPTY;
        for (String key : List.of(keys.x(), keys.y(), keys.z())) {
            three = three.with(key, tags.getOrDefault(key, ""));
        }
        Cell cell = passesBy(name, owner) ? null : keys.read(three);
        Cell image = cell == null ? null : cell(name, cell, false);
        if (image != null && !image.equals(cell)) {
            tags.putAll(keys.write(three, image).toMap());
        }
    }

    private Object tag(String key, Object tag, boolean remembered) {
        Cell cell = Coordinates.cell(tag);
        Vec3 vector = Coordinates.vector(tag);
        if (cell != null) {
            Cell image = cell(key, cell, remembered);
            return image.equals(cell) ? tag : Coordinates.cellLike(tag, image);
        } else if (vector != null && offsets.contains(key)) {
            return Coordinates.listLike(tag, site.turn().apply(vector));
        } else if (modded && (vector != null || seemsOriented(key, tag))) {
            review.reportUnexplained(key);
        }
        if (tag instanceof Compound child) {
            return compound(child, key + ".", remembered || key.equals("memories"));
        } else if (tag instanceof TagList list
                && Set.of(TagType.COMPOUND, TagType.LIST, TagType.INTS).contains(list.type())) {
            return list.withItems(list.items().stream()
                    .map(item -> tag(key, item, remembered))
                    .toList());
        }
        return tag;
    }

    private static boolean seemsOriented(String key, Object tag) {
        return DIRECTED.matcher(key).matches()
                || PLACED.matcher(key).matches()
                || (tag instanceof String text && SIDE.matcher(text).matches());
    }

    private Cell cell(String key, Cell cell, boolean remembered) {
        if (offsets.contains(key)) {
            return site.turn().orientation().apply(cell);
        } else if (IN_WORLD.contains(key) || positions.contains(key) || (remembered && key.equals("pos"))) {
            review.report(site.world() == null ? Causes.MEMORIES : null);
            return site.applyInWorld(cell);
        }
        if (modded) {
            review.reportUnexplained(key);
        }
        return cell;
    }
}
