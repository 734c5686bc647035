package dev.thisway.cli;

import dev.thisway.build.spi.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a result is named after its input.
 *
 * @param ending with its dot, or empty to keep the input's
 */
record ResultName(String suffix, String ending) {
    static final String SUFFIX = "-turned";

    /** A build that is only converted keeps its name, since the ending tells the two apart. */
    static ResultName single(boolean changesBuild, String ending) {
        return new ResultName(changesBuild ? SUFFIX : "", ending);
    }

    String of(Path input) {
        if (Files.isDirectory(input)) {
            return Inputs.identity(input).getFileName() + suffix + ending;
        }
        return FileNames.stem(input) + suffix + (ending.isEmpty() ? FileNames.ending(input) : ending);
    }

    /** Returns the input that would have given a result this name. */
    static Optional<Path> sourceOf(Path file) {
        String ending = Files.isDirectory(file) ? "" : FileNames.ending(file);
        String name = String.valueOf(file.getFileName());
        String source = name.replaceFirst(SUFFIX + "(-90|-180|-270)?(?=" + Pattern.quote(ending) + "$)", "");
        return source.equals(name) ? Optional.empty() : Optional.of(file.resolveSibling(source));
    }
}
