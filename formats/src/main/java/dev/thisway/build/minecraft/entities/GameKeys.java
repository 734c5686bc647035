package dev.thisway.build.minecraft.entities;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.commands.TextTurner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The keys that the game gives one kind of entity or block entity, or items, at any depth. Any other key was added by a
 * mod, server or data pack, even if the game uses it for another kind.
 */
final class GameKeys {
    private static final Table BLOCKS = new Table("block_keys.txt");
    private static final Table ENTITIES = new Table("entity_keys.txt");
    private static final Table ITEMS = new Table("item_keys.txt");
    private static final Table UNLISTED = new Table("other_keys.txt");

    /** As the owner of a row this stands for every kind, and as a kind for all rows. */
    private static final String ANY = "*";

    /** Most stacks have no other keys, so an inventory of them needs no table of items. */
    private static final Set<String> OF_STACKS = Set.of("id", "Count", "count", "Slot");

    private final Set<String> keys = new HashSet<>(OF_STACKS);

    /** Tells cheaply which stored data may be oriented, so that the rest need not be unpacked. */
    final Watch watch = new Watch(this::isWatched, TextTurner::concerns)
            .narrowedWithin(key -> ofItems().isWatched(key));

    private GameKeys(Table table, String kind) {
        table.addKeys(kind, keys);
        UNLISTED.addKeys(kind, keys);
    }

    /** Takes a block's id. Edited files have data in blocks that hold none, and there its own id tells the kind. */
    static GameKeys ofBlock(String block, String dataId) {
        return BLOCKS.of(listsBlock(block) ? BlockEntityIds.of(block) : dataId);
    }

    static boolean listsBlock(String block) {
        return !BlockEntityIds.of(block).isEmpty();
    }

    static GameKeys ofEntity(String id) {
        return ENTITIES.of(id);
    }

    static GameKeys ofItems() {
        return ITEMS.of(ANY);
    }

    /** Watches for anything but stacks that hold no data. */
    static Watch beyondStacks() {
        return Stacks.WATCH;
    }

    /** Deep in the game's own tags there may be a text, or anything that an item holds. */
    boolean isAdded(String key, boolean isOutermost) {
        boolean isFreeForm = key.equals("minecraft:custom_data") || (isOutermost && key.equals("data"));
        return isFreeForm || (lack(key) && (isOutermost || ofItems().lack(key)));
    }

    private boolean lack(String key) {
        // The game wraps the items of a mixed list under an empty key.
        return !key.isEmpty() && !keys.contains(key) && !key.startsWith("minecraft:");
    }

    private boolean isWatched(String key) {
        return isAdded(key, true) || OrientedTags.mayMatter(key);
    }

    private static final class Stacks {
        static final Watch WATCH = new Watch(key -> !OF_STACKS.contains(key), TextTurner::concerns);
    }

    /** A row is ids joined by commas, and then keys that just those have. It is read when it is first asked. */
    private static final class Table {
        private final String name;
        private final List<String> rows = new ArrayList<>();
        private final Map<String, GameKeys> byId = new ConcurrentHashMap<>();

        Table(String name) {
            this.name = name;
        }

        /** An id that the table lacks gets the keys of all kinds. */
        GameKeys of(String id) {
            GameKeys own = find(id);
            return own != null ? own : byId.computeIfAbsent(ANY, any -> new GameKeys(this, any));
        }

        /** Only ids that the table lists are kept, as a file may have any number of others. */
        private @Nullable GameKeys find(String id) {
            GameKeys known = byId.get(id);
            if (known == null && BlockState.isVanilla(id) && lists(BlockState.shortId(id))) {
                known = new GameKeys(this, BlockState.shortId(id));
                byId.put(id, known);
            }
            return known;
        }

        private boolean lists(String kind) {
            for (String row : rows()) {
                if (isFor(row, kind)) {
                    return true;
                }
            }
            return false;
        }

        void addKeys(String kind, Set<String> keys) {
            for (String row : rows()) {
                if (kind.equals(ANY) || row.startsWith(ANY) || isFor(row, kind)) {
                    Collections.addAll(keys, row.substring(row.indexOf(' ') + 1).split(" ", 0));
                }
            }
        }

        private static boolean isFor(String row, String kind) {
            return row.contains(kind) && ("," + row.substring(0, row.indexOf(' ')) + ",").contains("," + kind + ",");
        }

        private synchronized List<String> rows() {
            if (rows.isEmpty()) {
                for (String row : new String(Bundled.read(GameKeys.class, name), UTF_8).split("\n", 0)) {
                    if (!row.startsWith("#")) {
                        rows.add(row);
                    }
                }
            }
            return rows;
        }
    }
}
