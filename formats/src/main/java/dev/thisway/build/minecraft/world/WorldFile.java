package dev.thisway.build.minecraft.world;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One file of a world.
 *
 * @param root which of the world's folders it lies in
 * @param name its path within that, with slashes
 * @param dimension the one that its places lie in, unless they name another
 */
record WorldFile(int root, String name, Path path, FileKind kind, String dimension, long size, FileTime changed) {
    /** Returns the folder part of its name, with the last slash. */
    String folder() {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Returns the numbers in the name of a region or a map. */
    int[] numbers() {
        Matcher number = Pattern.compile("-?\\d{1,9}").matcher(name.substring(folder().length()));
        return number.results()
                .mapToInt(found -> Integer.parseInt(found.group()))
                .toArray();
    }

    ChunkPos region() {
        int[] numbers = numbers();
        return new ChunkPos(numbers[0], numbers[1]);
    }
}
