package dev.thisway.build.roblox.contents;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Fills the gaps in columns, since a binary file has a value for every instance of a class. */
public final class Defaults {
    private Defaults() {}

    /**
     * Returns a class without gaps.
     *
     * @param leftOut is told each property that is dropped, because what the engine assumes in a gap is not known
     */
    public static SavedClass fill(SavedClass saved, Consumer<String> leftOut) {
        List<SavedColumn> filled = new ArrayList<>();
        for (SavedColumn column : saved.columns()) {
            fill(saved, column).ifPresentOrElse(filled::add, () -> leftOut.accept(column.property()));
        }
        return saved.with(filled);
    }

    private static Optional<SavedColumn> fill(SavedClass owner, SavedColumn column) {
        if (column.gaps() == 0) {
            return Optional.of(column);
        }
        Optional<byte[]> usual = Schema.defaultOf(owner.name(), column.property(), column.type());
        List<SavedColumn> spellings = new ArrayList<>(owner.columns());
        spellings.removeIf(other ->
                other.type() == SavedType.UNKNOWN || !meaningOf(owner, other).equals(meaningOf(owner, column)));
        SavedColumn filled = new SavedColumn(column.property(), column.type(), new ArrayList<>(column.values()));
        for (int row = 0; row < column.values().size(); row++) {
            if (column.values().get(row) == null) {
                Optional<byte[]> value = valueFor(row, column.type(), spellings, usual);
                if (value.isEmpty()) {
                    return Optional.empty();
                }
                filled.values().set(row, value.get());
            }
        }
        return Optional.of(filled);
    }

    /** A default must not override what the instance has under another spelling. */
    private static Optional<byte[]> valueFor(
            int row, SavedType type, List<SavedColumn> spellings, Optional<byte[]> usual) {
        for (SavedColumn spelling : spellings) {
            byte[] value = spelling.values().get(row);
            if (value != null) {
                return spelling.type() == type || (isAddress(type) && isAddress(spelling.type()))
                        ? Optional.of(value)
                        : Optional.empty();
            }
        }
        return usual;
    }

    private static boolean isAddress(SavedType type) {
        return type == SavedType.CONTENT || type == SavedType.CONTENT_ID;
    }

    private static String meaningOf(SavedClass owner, SavedColumn column) {
        return Schema.property(owner.name(), column.property())
                .map(Schema.Property::meaning)
                .orElse(column.property());
    }
}
