package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.packs.Functions;
import dev.thisway.build.minecraft.snbt.SnbtPrinter;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Works out what runs each function, and which maps, structures and dimensions a world's files name. That comes after the chunks
 * are turned, and before the files are.
 */
record Survey(Workbench bench, Commands commands) {
    void of(Inventory inventory) throws IOException {
        for (WorldFile file : inventory.files()) {
            read(file.path(), file.kind(), file.name());
        }
        bench.callers().follow(commands);
    }

    private void read(Path path, FileKind kind, String name) throws IOException {
        try {
            switch (kind) {
                case LEVEL, TIMERS -> {
                    for (FunctionCall call : Timers.in(Input.readTags(path).root())) {
                        bench.callers().add(call.callee(), Caller.SERVER, commands);
                    }
                }
                case PACK -> readZip(path, name);
                case DEFINITION -> readDefinition(DataPacks.textOf(path));
                case STORAGE -> noteMaps(DataPacks.tagsOf(path));
                case TEMPLATE -> DataPacks.tagsOf(path).children("entities").forEach(this::noteMaps);
                default -> readCalls(path, name);
            }
        } catch (MalformedException damaged) {
            // It is reported when it is turned.
        }
    }

    private void readZip(Path path, String name) throws IOException {
        try (FileSystem zip = DataPacks.open(path)) {
            for (Path entry : DataPacks.entriesOf(zip)) {
                if (Files.isRegularFile(entry)) {
                    read(entry, FileKind.of(name + entry), name + entry);
                }
            }
        }
    }

    private void readDefinition(String text) {
        bench.framedMaps().addNamedIn(text);
        bench.namedDimensions().addNamedIn(text);
    }

    private void noteMaps(Compound tags) {
        bench.framedMaps().addNamedIn(SnbtPrinter.print(tags));
    }

    private void readCalls(Path path, String name) throws IOException {
        if (Callers.mayCall(name) && Files.isRegularFile(path)) {
            String text = DataPacks.textOf(path);
            bench.callers().read(name, text, bench.gameVersion());
            Functions.commandsIn(text, bench.gameVersion()).forEach(bench::noteNamesIn);
        }
    }
}
