package dev.thisway.build.luanti.nodes;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a definition alone does not tell, as written in {@code rules.txt}. */
final class Rules {
    /** Every rule's conditions. A rule refers to them by their place here. */
    private final List<Pattern> conditions = new ArrayList<>();

    private final List<Pattern> readMods = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();
    private final Map<String, BitSet> conditionsMetByTag = new HashMap<>();

    private record Rule(List<Integer> required, BitSet excluded, List<String> beside, List<String> traits) {}

    Rules() {
        for (List<String> words : Bundled.words(Rules.class, "rules.txt")) {
            if (words.get(0).equals("read")) {
                words.stream().skip(1).map(Pattern::compile).forEach(readMods::add);
                continue;
            }
            int arrow = words.indexOf("->");
            Rule rule = new Rule(
                    new ArrayList<>(), new BitSet(), new ArrayList<>(), words.subList(arrow + 1, words.size()));
            for (String condition : words.subList(0, arrow)) {
                switch (condition.charAt(0)) {
                    case '+' -> rule.beside.add(condition.substring(1));
                    case '!' -> rule.excluded.set(numberOf(condition.substring(1)));
                    default -> rule.required.add(numberOf(condition));
                }
            }
            rules.add(rule);
        }
    }

    private int numberOf(String condition) {
        conditions.add(Pattern.compile(condition));
        return conditions.size() - 1;
    }

    /** Returns what the rules say of a node. Where two give the same trait, the later one counts. */
    Ruling rulingOn(Definition node, boolean mayShowPicture, Set<String> allNames) {
        BitSet met = conditionsMetBy(node.name());
        for (String tag : node.tags()) {
            met.or(conditionsMetByTag.computeIfAbsent(tag, this::conditionsMetBy));
        }
        if (mayShowPicture) {
            met.or(conditionsMetByTag.computeIfAbsent("tiles=picture", this::conditionsMetBy));
        }
        SortedMap<String, String> values = new TreeMap<>();
        if (!node.code().stream().allMatch(this::isRead)) {
            values.put("unread", "");
        }
        for (Rule rule : rules) {
            if (rule.required.stream().allMatch(met::get)
                    && !rule.excluded.intersects(met)
                    && rule.beside.stream().allMatch(name -> allNames.contains(expand(name, rule, node)))) {
                for (String trait : rule.traits) {
                    String[] nameAndValue = trait.split(":", 2);
                    values.put(nameAndValue[0], nameAndValue.length > 1 ? expand(nameAndValue[1], rule, node) : "");
                }
            }
        }
        values.values().removeIf("no"::equals);
        return Ruling.from(values);
    }

    private boolean isRead(String mod) {
        return readMods.stream().anyMatch(read -> read.matcher(mod).matches());
    }

    private BitSet conditionsMetBy(String tag) {
        BitSet met = new BitSet();
        for (int i = 0; i < conditions.size(); i++) {
            met.set(i, conditions.get(i).matcher(tag).matches());
        }
        return met;
    }

    /** Fills in the groups that the rule's first condition found in the name. */
    private String expand(String template, Rule rule, Definition node) {
        Matcher name = conditions.get(rule.required.get(0)).matcher(node.name());
        if (!template.contains("$") || !name.matches()) {
            return template;
        }
        StringBuilder expanded = new StringBuilder();
        name.appendReplacement(expanded, template);
        return expanded.toString();
    }
}
