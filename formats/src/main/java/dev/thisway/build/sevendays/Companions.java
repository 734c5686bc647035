package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.sevendays.xml.XmlText;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The contents of a prefab's files other than its {@code .tts}.
 *
 * @param pictures the names of its distant mesh and thumbnail, which show it as it was and so are never written
 */
record Companions(
        NameTable names,
        Optional<PrefabXml> settings,
        Optional<byte[]> indoors,
        Optional<byte[]> signs,
        List<String> pictures) {
    static Companions read(Path prefab, Tts tts) throws IOException {
        Optional<Path> xml = Companion.SETTINGS.find(prefab);
        List<String> pictures = new ArrayList<>();
        for (Companion picture : List.of(Companion.MESH, Companion.THUMBNAIL)) {
            picture.find(prefab).ifPresent(file -> pictures.add(String.valueOf(file.getFileName())));
        }
        return new Companions(
                readNames(prefab, tts),
                xml.isPresent() ? Optional.of(new PrefabXml(XmlText.read(xml.get()))) : Optional.empty(),
                readBytes(Companion.INDOORS.find(prefab)),
                readBytes(Companion.SIGNS.find(prefab)),
                pictures);
    }

    private static NameTable readNames(Path prefab, Tts tts) throws IOException {
        Optional<Path> file = Companion.NAMES.find(prefab);
        if (file.isEmpty()) {
            throw new BadInputException(
                    prefab,
                    "its name table, " + Companion.NAMES.beside(prefab).getFileName()
                            + ", is missing; without it neither the game nor thisway can tell its blocks");
        }
        NameTable names = NameTable.read(file.get());
        for (int word : tts.blocks().palette()) {
            if (!names.has(tts.word().id(word))) {
                throw new BadInputException(
                        file.get(),
                        "it has no name for block " + tts.word().id(word) + " of " + prefab.getFileName()
                                + "; the two files must come from the same save");
            }
        }
        return names;
    }

    private static Optional<byte[]> readBytes(Optional<Path> file) throws IOException {
        return file.isPresent() ? Optional.of(Limits.read(file.get())) : Optional.empty();
    }

    /** Adds these to a prefab's output. What an earlier output left under the same name, and this one lacks, goes. */
    void addTo(OutputFiles files, Path prefab, Tally tally) {
        for (Companion companion : Companion.values()) {
            Optional<byte[]> content = contentOf(companion);
            Optional<Path> earlier = companion.findOutput(prefab);
            if (content.isPresent()) {
                files.with(earlier.orElse(companion.beside(prefab)), out -> out.write(content.get()));
            } else if (earlier.isPresent()) {
                files.without(earlier.get());
                tally.note(
                        "writing here deletes " + earlier.get().getFileName() + ", which would not match the result");
            }
        }
    }

    private Optional<byte[]> contentOf(Companion companion) {
        return switch (companion) {
            case NAMES -> Optional.of(names.toBytes());
            case SETTINGS -> settings.map(PrefabXml::toBytes);
            case INDOORS -> indoors;
            case SIGNS -> signs;
            case MESH, THUMBNAIL -> Optional.empty();
        };
    }
}
