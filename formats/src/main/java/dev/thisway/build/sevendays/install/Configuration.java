package dev.thisway.build.sevendays.install;

import dev.thisway.build.BadInputException;
import dev.thisway.build.sevendays.catalog.Definitions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.w3c.dom.Element;

/**
 * What an install says about its blocks.
 *
 * @param shipped the definitions before any mod has patched them
 * @param skipped a line for each part of a mod that could not be read
 */
public record Configuration(Definitions shipped, Definitions patched, List<String> skipped) {
    private static final String BLOCKS = "blocks.xml";
    private static final String SHAPES = "shapes.xml";
    private static final String PLACEHOLDERS = "blockplaceholders.xml";

    /** Shapes come first, since a block may extend one. */
    static final List<String> FILES = List.of(SHAPES, BLOCKS, PLACEHOLDERS);

    /** A fault in the game's own files is an error. One in a mod is skipped, as the game does. */
    public static Configuration read(Install install) throws IOException {
        List<String> skipped = new ArrayList<>();
        Map<String, Path> mods = modsByName(install, skipped);
        XPaths paths = new XPaths(mods.keySet());
        DefinitionReader shipped = new DefinitionReader();
        DefinitionReader patched = new DefinitionReader();
        for (String name : FILES) {
            Path file = install.config().resolve(name);
            if (Files.exists(file)) {
                Element root = Dom.read(file);
                check(file, name, root, add(shipped, name, root));
                for (Path mod : mods.values()) {
                    Path patches = Install.child(Install.child(mod, "Config"), name);
                    if (Files.isRegularFile(patches)) {
                        new Patcher(root.getOwnerDocument(), paths, mod, skipped).applyFile(patches);
                    }
                }
                skipped.addAll(add(patched, name, root));
            }
        }
        return new Configuration(shipped.definitions(), patched.definitions(), skipped);
    }

    /** Returns whether a mod has left a block with the model that the game gave it. */
    public boolean hasShippedModel(String key) {
        return shipped.properties().containsKey(key) && shipped.modelOf(key).equals(patched.modelOf(key));
    }

    private static List<String> add(DefinitionReader reader, String file, Element root) {
        if (file.equals(PLACEHOLDERS)) {
            reader.addPlaceholders(root);
            return List.of();
        }
        return file.equals(BLOCKS) ? reader.add(root, "block", "") : reader.add(root, "shape", ":");
    }

    private static void check(Path file, String name, Element root, List<String> problems) throws BadInputException {
        if (name.equals(BLOCKS) && Dom.children(root, "block").isEmpty()) {
            throw new BadInputException(file, "it defines no block; expected the game's own file, not a mod's patch");
        } else if (!problems.isEmpty()) {
            throw new BadInputException(file, problems.get(0));
        }
    }

    /** Of two mods with one name, the game loads the first. */
    private static Map<String, Path> modsByName(Install install, List<String> skipped) {
        Map<String, Path> mods = new LinkedHashMap<>();
        for (Path mod : install.mods()) {
            try {
                Element name = (Element) Dom.read(Install.child(mod, "ModInfo.xml"))
                        .getElementsByTagName("Name")
                        .item(0);
                mods.putIfAbsent(
                        name == null
                                ? mod.toString()
                                : name.getAttribute("value").strip(),
                        mod);
            } catch (IOException e) {
                skipped.add(String.valueOf(e.getMessage()));
            }
        }
        return mods;
    }
}
