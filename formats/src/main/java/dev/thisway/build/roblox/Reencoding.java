package dev.thisway.build.roblox;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Place;
import dev.thisway.build.roblox.binary.NewBinaryFile;
import dev.thisway.build.roblox.contents.Defaults;
import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.contents.Schema;
import dev.thisway.build.roblox.rules.RobloxCause;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.build.roblox.xml.NewXmlFile;
import dev.thisway.build.roblox.xml.StringValues;
import dev.thisway.build.roblox.xml.TypedColumns;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Converts between the binary and the XML encoding. A property whose type is not known is reported and left out. */
final class Reencoding {
    private final RobloxDocument document;
    private final FileContents contents;
    private final Tally tally;

    private Reencoding(RobloxDocument document, Tally tally) throws BadInputException {
        this.document = document;
        this.contents = document.contents();
        this.tally = tally;
    }

    /** Returns the files that hold a document in its other encoding. */
    static OutputFiles of(RobloxDocument document, Path target, Tally tally) throws BadInputException {
        Reencoding reencoding = new Reencoding(document, tally);
        List<SavedClass> classes = new ArrayList<>();
        for (SavedClass saved : reencoding.contents.classes()) {
            classes.add(document.isXml() ? reencoding.forBinary(saved) : reencoding.forXml(saved));
        }
        for (Map.Entry<String, byte[]> chunk : reencoding.contents.otherChunks()) {
            String tag = chunk.getKey().replaceAll("[^ -~]", "");
            tally.add(RobloxCause.TYPES.cause(), "the " + tag + " chunk", 1, Place.NOWHERE);
        }
        FileContents converted = reencoding.contents.with(classes);
        return document.isXml()
                ? OutputFiles.of(target, out -> NewBinaryFile.write(converted, out))
                : OutputFiles.of(target, out -> NewXmlFile.write(converted, out));
    }

    private SavedClass forBinary(SavedClass saved) throws BadInputException {
        List<SavedColumn> columns = new ArrayList<>();
        for (SavedColumn elements : saved.columns()) {
            SavedColumn column = TypedColumns.of(document.file(), contents, saved.name(), elements);
            tally.add(
                    RobloxCause.TYPES.cause(),
                    saved.name() + "." + column.property(),
                    column.gaps() - elements.gaps(),
                    Place.NOWHERE);
            if (column.gaps() < saved.instances().size()) {
                columns.add(column);
            }
        }
        SavedClass typed = new SavedClass(saved.name(), Schema.isService(saved.name()), saved.instances(), columns);
        return Defaults.fill(typed, property -> report(RobloxCause.TYPES, saved, property));
    }

    private SavedClass forXml(SavedClass saved) {
        List<SavedColumn> columns = new ArrayList<>();
        for (SavedColumn column : saved.columns()) {
            if (column.type() == SavedType.UNKNOWN) {
                report(RobloxCause.TYPES, saved, column.property());
            } else {
                columns.add(new SavedColumn(column.property(), typeInXml(saved, column), column.values()));
            }
        }
        return saved.with(columns);
    }

    /** XML spells text, blobs and addresses differently, and a binary file does not say which a string is. */
    private SavedType typeInXml(SavedClass saved, SavedColumn column) {
        Optional<SavedType> known = Schema.property(saved.name(), column.property())
                .map(Schema.Property::type)
                .filter(type -> type.id() == column.type().id());
        if (known.isPresent() || column.type() != SavedType.STRING) {
            return known.orElse(column.type());
        }
        List<byte[]> strings = column.values().stream().filter(Objects::nonNull).toList();
        if (strings.stream().anyMatch(string -> string.length > 0)) {
            report(RobloxCause.GUESSES, saved, column.property());
        }
        return strings.stream().allMatch(StringValues::isText) ? SavedType.STRING : SavedType.BINARY_STRING;
    }

    private void report(RobloxCause cause, SavedClass saved, String property) {
        tally.add(
                cause.cause(), saved.name() + "." + property, saved.instances().size(), Place.NOWHERE);
    }
}
