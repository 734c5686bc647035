package dev.thisway.build.minecraft;

import dev.thisway.build.Place;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.spi.Tally;
import java.util.List;
import java.util.Set;

/** What a file says about itself, in the form of string tags. Any of them may be empty. */
record Credits(String name, String author, String description, long millis) {
    /** The tags of each format's root and metadata that a conversion carries over, or makes anew. */
    private static final Set<String> UNDERSTOOD = Set.of(("Version SubVersion DataVersion MinecraftDataVersion Metadata"
                    + " Width Height Length Offset Palette PaletteMax BlockData Blocks BlockEntities TileEntities Entities"
                    + " Biomes BiomeData BiomePalette BiomePaletteMax Regions size blocks entities palette palettes"
                    + " Name name Author author Description description Date TimeCreated TimeModified EnclosingSize"
                    + " RegionCount TotalVolume TotalBlocks PreviewImageData WEOffsetX WEOffsetY WEOffsetZ WorldEdit"
                    + " FAWEVersion")
            .split(" ", 0));

    /** Reads them, and reports the file's other tags, which no other format has a place for. */
    static Credits of(Compound root, Tally tally) {
        Compound metadata = root.child("Metadata");
        for (Compound tags : List.of(root, metadata)) {
            for (String key : tags.toMap().keySet()) {
                if (!UNDERSTOOD.contains(key)) {
                    tally.add(Causes.FORMAT, "the file's tag " + NbtFile.readable(key), 1, Place.NOWHERE);
                }
            }
        }
        return new Credits(
                metadata.text("Name") + root.text("name"),
                metadata.text("Author") + root.text("author"),
                metadata.text("Description") + root.text("description"),
                metadata.number(metadata.spelling("Date", "TimeCreated")).longValue());
    }

    /** Adds the texts that are not empty, under the keys for a name, an author and a description. */
    Compound writeTo(Compound tags, String... keys) {
        Compound written = tags;
        List<String> texts = List.of(name, author, description);
        for (int i = 0; i < texts.size(); i++) {
            written = texts.get(i).isEmpty() ? written : written.with(keys[i], texts.get(i));
        }
        return written;
    }
}
