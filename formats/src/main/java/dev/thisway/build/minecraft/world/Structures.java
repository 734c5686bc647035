package dev.thisway.build.minecraft.world;

import dev.thisway.build.Place;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.spi.Tally;
import java.util.function.UnaryOperator;

/** Turns a chunk's record of generated structures. It decides where fortresses and the like spawn their mobs. */
final class Structures {
    private Structures() {}

    static Compound turn(Compound structures, LandTurn turn, Tally tally) {
        return structures.updateAll((key, tag) -> switch (key) {
            case "References" -> each(tag, key, long[].class, turn::turnChunks);
            case "starts", "Starts" -> each(tag, key, Compound.class, start -> turnStart(start, turn, tally));
            default -> KnownTags.CHUNK.keep(key, tag, tally);
        });
    }

    private static <T> Compound each(Object tag, String key, Class<T> type, UnaryOperator<T> change) {
        return TagType.expect(tag, Compound.class, key)
                .updateAll((name, value) -> change.apply(TagType.expect(value, type, name)));
    }

    private static Compound turnStart(Compound start, LandTurn turn, Tally tally) {
        if (!start.has("Children")) {
            return start;
        }
        for (Compound piece : start.children("Children")) {
            if (!BlockState.isVanilla(piece.text("id"))) {
                tally.add(WorldCauses.TAGS, NbtFile.readable(piece.text("id")), 1, Place.NOWHERE);
            }
        }
        return turn.turnChunk(start, "ChunkX", "ChunkZ")
                .update(Pieces.BOX, int[].class, box -> Pieces.turnBox(box, turn))
                .updateChildren("Processed", chunk -> turn.turnChunk(chunk, "X", "Z"))
                .updateChildren("Children", piece -> Pieces.turn(piece, turn));
    }
}
