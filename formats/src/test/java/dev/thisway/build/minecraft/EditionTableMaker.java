package dev.thisway.build.minecraft;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the tables of the other editions, for {@code tables/renew}. */
public final class EditionTableMaker {
    private static final String PACKAGE = "resources/dev/thisway/build/minecraft/";

    private EditionTableMaker() {}

    /** Takes the folder {@code data} of minecraft-data, and the folder of the legacy samples. */
    public static void main(String[] arguments) throws IOException {
        Path data = Path.of(arguments[0]);
        write("main", "legacy/ids.txt", OldBlockTableMaker.make(data, Path.of(arguments[1])));
        BedrockTableMaker bedrock = new BedrockTableMaker(data);
        write("main", "bedrock/blocks.txt", bedrock.blocks());
        write("test", "bedrock/legal-values.txt", bedrock.legalValues());
        write("test", "bedrock/counterparts.txt", bedrock.counterparts());
    }

    private static void write(String sources, String name, String table) throws IOException {
        Path file = Path.of("formats/src", sources, PACKAGE + name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, table);
    }
}
