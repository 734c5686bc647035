package dev.thisway.build.minecraft.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.Assumption;
import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The rules for one build. For any id the user's come first, then the pack of its mod, then what all mods share, and
 * last the game's own. A pack is read when an id of its mod is first asked about.
 */
public final class RuleBook {
    public static final String VANILLA = "minecraft";

    /** Rules for these ids hold for every block entity, entity and item. */
    public static final String ANY_BLOCK = "any:block";

    public static final String ANY_ENTITY = "any:entity";
    public static final String ANY_ITEM = "any:item";

    /** Ids are in lower case, so a glob with any other character would match nothing, and silently. */
    public static final Pattern LINE = Pattern.compile("[a-z0-9_.:/*?,-]++\\s*+=[\\w\\s.,:/*+-]++");

    private static final String ANY_ADDED = "any:added";
    private static final String COMMON = "common";
    private static final Map<String, List<Line>> PACKS = new ConcurrentHashMap<>();

    private record Line(List<String> globs, Rule rule) {}

    private final List<Line> user = new ArrayList<>();
    private final Set<String> mods = new LinkedHashSet<>();
    private final Map<String, List<Rule>> byId = new HashMap<>();
    private final Map<String, TagRules> tagsById = new HashMap<>();

    /** Takes the ids of the build's blocks, whose mods may have rules for the game's own, such as for data markers. */
    public RuleBook(List<Assumption> assumptions, Collection<String> ids) {
        for (Assumption assumption : assumptions) {
            user.add(lineOf(assumption.glob(), assumption.value()));
        }
        for (String id : ids) {
            if (!id.startsWith(VANILLA + ":")) {
                mods.add(modOf(id));
            }
        }
        mods.remove(VANILLA);
    }

    private static Line lineOf(String globs, String rule) {
        return new Line(List.of(globs.strip().split(",", -1)), Rule.parse(rule));
    }

    public static String modOf(String id) {
        return id.indexOf(':') < 0 ? VANILLA : id.substring(0, id.indexOf(':'));
    }

    private static List<Line> pack(String mod) {
        // Only the listed names are ever opened or kept, whatever a file calls its mods.
        return mod.equals(VANILLA) || mod.equals(COMMON) || PackIndex.FILES.containsKey(mod)
                ? PACKS.computeIfAbsent(mod, RuleBook::read)
                : List.of();
    }

    /** An indented line goes on with the rule above it. In a mod's pack, an id without a namespace is the mod's. */
    private static List<Line> read(String mod) {
        List<String> texts = new ArrayList<>();
        List<String> files = mod.equals(VANILLA) || mod.equals(COMMON) ? List.of(mod) : PackIndex.filesOf(mod);
        for (String file : files) {
            for (String text : new String(Bundled.read(RuleBook.class, file + ".rules"), UTF_8).split("\n", 0)) {
                if (text.startsWith(" ")) {
                    texts.add(texts.remove(texts.size() - 1) + text);
                } else if (!text.isEmpty() && !text.startsWith("#")) {
                    texts.add(text);
                }
            }
        }
        List<Line> lines = new ArrayList<>();
        for (String text : texts) {
            int equals = text.indexOf('=');
            List<String> globs = new ArrayList<>();
            for (String glob : text.substring(0, equals).split(",", -1)) {
                globs.add(glob.contains(":") ? glob.strip() : mod + ":" + glob.strip());
            }
            lines.add(new Line(globs, Rule.parse(text.substring(equals + 1))));
        }
        return lines;
    }

    /** Returns the rules for a block, entity or item, the weightiest first. */
    public List<Rule> of(String id) {
        List<Rule> rules = byId.get(id);
        if (rules == null) {
            rules = find(id);
            byId.put(id, rules);
        }
        return rules;
    }

    private List<Rule> find(String id) {
        String mod = modOf(id);
        String full = id.contains(":") ? id : VANILLA + ":" + id;
        List<Rule> rules = new ArrayList<>();
        addMatching(user, id, rules);
        if (mod.equals(VANILLA)) {
            for (String other : mods) {
                addMatching(pack(other), full, rules);
            }
            addMatching(pack(VANILLA), full, rules);
        } else {
            addMatching(pack(mod), full, rules);
            addMatching(pack(COMMON), full, rules);
        }
        return rules;
    }

    private static void addMatching(List<Line> lines, String id, List<Rule> rules) {
        for (Line line : lines) {
            for (String glob : line.globs) {
                if (Rule.fits(glob, id)) {
                    rules.add(line.rule);
                    break;
                }
            }
        }
    }

    /** Returns the id that a {@code like} rule gives, or else the id itself. */
    public String modelOf(String id) {
        for (Rule rule : of(id)) {
            if (rule.verb() == Verb.LIKE) {
                return rule.words().get(0);
            }
        }
        return id;
    }

    public boolean says(String id, Verb verb) {
        return of(id).stream().anyMatch(rule -> rule.verb() == verb);
    }

    /** Returns the rules for an id and for its kind: {@link #ANY_BLOCK}, {@link #ANY_ENTITY} or {@link #ANY_ITEM}. */
    public TagRules tagsOf(String id, String kind) {
        TagRules known = tagsById.get(kind + id);
        if (known == null) {
            List<Rule> rules = new ArrayList<>(of(id));
            if (!modelOf(id).equals(id)) {
                rules.addAll(of(modelOf(id)));
            }
            boolean isModded = !modOf(id).equals(VANILLA);
            addMatching(isModded ? pack(modOf(id)) : List.of(), kind, rules);
            addMatching(pack(VANILLA), kind, rules);
            addMatching(isModded ? pack(COMMON) : List.of(), kind, rules);
            known = new TagRules(rules);
            tagsById.put(kind + id, known);
        }
        return known;
    }

    /** Returns rules that name the plain ones of the tags that other programs add to the game's own of a kind. */
    public TagRules addedTagsOf(String kind) {
        return tagsById.computeIfAbsent(ANY_ADDED + kind, key -> {
            List<Rule> rules = new ArrayList<>();
            addMatching(pack(COMMON), ANY_ADDED, rules);
            addMatching(pack(COMMON), kind, rules);
            rules.removeIf(rule -> rule.verb() != Verb.PLAIN && rule.verb() != Verb.SIMPLE);
            return new TagRules(rules);
        });
    }

    /** Tells whether a pack was read from an id's mod. */
    public static boolean hasPack(String id) {
        return PackIndex.FILES.containsKey(modOf(id));
    }

    /** A row is a mod's namespace, and then any packs of mods that it builds on. */
    private static final class PackIndex {
        static final Map<String, List<String>> FILES = new HashMap<>();

        static {
            Bundled.words(RuleBook.class, "packs.txt").forEach(row -> FILES.put(row.get(0), row));
        }

        static List<String> filesOf(String mod) {
            return FILES.getOrDefault(mod, List.of());
        }
    }
}
