package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.cube.Moves;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A prefab from Alpha 16 or earlier, which can be described but not turned. */
record OldPrefab(Path file, TtsHeader header, ByteBuffer words) implements Build, Drawable {

    @Override
    public Facts describe() {
        return Facts.NONE
                .with("format", header.format())
                .with("size", header.size())
                .with("note", reason());
    }

    @Override
    public TurnedBuild turn(Moves moves) throws BadInputException {
        throw new BadInputException(file, reason());
    }

    @Override
    public Appearance appearance(Moves moves) {
        return PrefabLooks.ofNumbers(header.grid(), words.asIntBuffer());
    }

    private String reason() {
        return "version " + header.version() + " cannot be turned, because it has no name table to tell its blocks;"
                + " convert it for Alpha 17 or later and save it in that game's prefab editor, which writes version "
                + TtsHeader.OLDEST_TURNABLE + " or later";
    }
}
