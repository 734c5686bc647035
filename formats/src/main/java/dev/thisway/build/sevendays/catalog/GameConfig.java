package dev.thisway.build.sevendays.catalog;

import dev.thisway.build.BadInputException;
import dev.thisway.build.sevendays.xml.XmlElement;
import dev.thisway.build.sevendays.xml.XmlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a game's {@code blocks.xml} and, where it has one, its {@code shapes.xml}. */
public final class GameConfig {
    private GameConfig() {}

    /** Returns the types by their keys, as {@link BlockTable#keyOf} gives them. */
    public static Map<String, BlockType> read(Path folder) throws IOException {
        Map<String, BlockType> types = read(folder.resolve("blocks.xml"), "block", "");
        if (Files.exists(folder.resolve("shapes.xml"))) {
            types.putAll(read(folder.resolve("shapes.xml"), "shape", ":"));
        }
        return types;
    }

    private static Map<String, BlockType> read(Path file, String element, String keyPrefix) throws IOException {
        XmlText xml = XmlText.read(file);
        Map<String, XmlElement> tags = new LinkedHashMap<>();
        Map<String, Map<String, String>> properties = new HashMap<>();
        for (XmlElement tag : xml.parse().children()) {
            if (tag.name().equals(element)) {
                String key = keyPrefix + tag.attribute("name");
                properties.put(key, propertiesOf(xml, tag, keyPrefix, properties));
                tags.put(key, tag);
            }
        }
        if (tags.isEmpty()) {
            throw new BadInputException(
                    file, "it defines no " + element + "; expected the game's own file, not a mod's patch");
        }
        Definitions definitions = new Definitions(properties);
        Map<String, BlockType> types = new HashMap<>();
        for (Map.Entry<String, XmlElement> entry : tags.entrySet()) {
            XmlElement tag = entry.getValue();
            try {
                types.put(entry.getKey(), withSymmetry(definitions, entry.getKey()));
            } catch (IllegalArgumentException e) {
                throw xml.problem(tag.start(), tag.attribute("name") + ": " + e.getMessage());
            }
        }
        return types;
    }

    private static Map<String, String> propertiesOf(
            XmlText xml, XmlElement tag, String keyPrefix, Map<String, Map<String, String>> earlier)
            throws BadInputException {
        Map<String, String> inherited = new HashMap<>();
        Map<String, String> own = new HashMap<>();
        for (XmlElement property : tag.children()) {
            String name = property.name().equals("property") ? property.attribute("name") : "";
            String value = property.attribute("value");
            if (name.equals("Extends")) {
                Map<String, String> parent = earlier.get(keyPrefix + value);
                if (parent == null) {
                    throw xml.problem(
                            property.start(),
                            tag.attribute("name") + " extends " + value + ", which is not defined above it");
                }
                inherited.putAll(parent);
                List.of(property.attribute("param1").split("\\s*,\\s*", -1)).forEach(inherited::remove);
            } else if (Definitions.USED.contains(name)) {
                own.put(name, value);
            }
        }
        inherited.putAll(own);
        return inherited;
    }

    /** A stated symmetry counts first, then the bundled one, then what the water data leave. */
    private static BlockType withSymmetry(Definitions definitions, String key) {
        BlockType type = definitions.typeOf(key);
        if (!type.kind().isOriented()
                || MirrorPlane.parse(definitions.property(key, "SymType")).isPresent()) {
            return type;
        }
        boolean isProp = type.kind() == BlockKind.PROP;
        Optional<BlockType> bundled = BlockTable.find(key)
                .filter(known -> (known.kind() == BlockKind.PROP) == isProp
                        && known.plane().isPresent());
        if (bundled.isPresent()) {
            return type.withPlane(bundled.get().kind(), bundled.get().plane());
        }
        return isProp ? type : type.withPlane(BlockKind.SHAPE, WaterClues.planeOf(definitions, key));
    }
}
