package dev.thisway.build.minecraft;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.spi.OutputFiles;
import java.nio.file.Path;

/** How a build's tags were stored in their file, so that they are written back the same way. */
sealed interface TagStorage {
    /** Returns what writes the build. It throws {@code MalformedException} now, if the file cannot hold it. */
    OutputFiles encode(SavedBuild saved, Path target);

    /** Binary tags, with the root's name and the compression of another file. */
    record Binary(NbtFile like) implements TagStorage {
        public Binary {
            like = like.withRoot(Compound.EMPTY);
        }

        @Override
        public OutputFiles encode(SavedBuild saved, Path target) {
            return OutputFiles.of(target, out -> like.withRoot(saved.toRoot()).writeTo(out));
        }
    }

    /** A structure as text, in the game's form or with its tags just as they are. */
    record Text(boolean isPacked) implements TagStorage {
        @Override
        public OutputFiles encode(SavedBuild saved, Path target) {
            byte[] bytes = TextStructures.toBytes(isPacked ? TextStructures.pack((Structure) saved) : saved.toRoot());
            return OutputFiles.of(target, out -> out.write(bytes));
        }
    }
}
