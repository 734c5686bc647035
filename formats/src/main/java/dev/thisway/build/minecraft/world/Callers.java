package dev.thisway.build.minecraft.world;

import dev.thisway.build.minecraft.packs.Functions;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What runs each function of a world: command blocks, the server's tags and timers, and other functions. Of callers
 * that differ from an entity in the same way, one stands for all, so a long chain of calls costs no more than its length.
 */
final class Callers {
    private static final Pattern FUNCTION = Pattern.compile("/data/([^/]+)/functions?/(.+)\\.mcfunction$");
    private static final Pattern TAG = Pattern.compile("/data/([^/]+)/tags/functions?/(.+)\\.json$");

    private static final int MOST_REMEMBERED = 10_000;

    private final Map<String, Set<FunctionCall>> calls = new LinkedHashMap<>();
    private final Map<String, Set<Caller>> callers = new HashMap<>();
    private final Map<List<String>, Caller> firstOfKind = new HashMap<>();
    private final Map<Caller, List<String>> quirks = new HashMap<>();
    private final Deque<Map.Entry<String, Caller>> unfollowed = new ArrayDeque<>();

    /** Tells whether a data pack's file is a function or a tag of them. */
    static boolean mayCall(String path) {
        return !idOf(path).isEmpty();
    }

    private static String idOf(String path) {
        Matcher function = FUNCTION.matcher(path);
        if (function.find()) {
            return function.group(1) + ":" + function.group(2);
        }
        Matcher tag = TAG.matcher(path);
        return tag.find() ? "#" + tag.group(1) + ":" + tag.group(2) : "";
    }

    /** Notes the calls in such a file. A tag calls its members. */
    void read(String path, String text, int gameVersion) {
        String id = idOf(path);
        Set<FunctionCall> found = calls.computeIfAbsent(id, key -> new LinkedHashSet<>());
        if (id.startsWith("#")) {
            Functions.membersOf(text).forEach(member -> found.add(FunctionCall.in("function " + member)));
        } else {
            Functions.commandsIn(text, gameVersion).stream()
                    .map(FunctionCall::in)
                    .filter(FunctionCall::isMade)
                    .forEach(found::add);
        }
    }

    synchronized void add(String function, Caller caller, Commands commands) {
        List<String> kind = quirksOf(caller, commands);
        if (kind.isEmpty()) {
            return;
        }
        Caller first = firstOfKind.computeIfAbsent(kind, key -> caller);
        if (callers.computeIfAbsent(function, key -> new HashSet<>()).add(first)) {
            unfollowed.add(Map.entry(function, first));
        }
    }

    /** Most calls share a few ways there. Command blocks may have any number, so the memory is begun again. */
    private List<String> quirksOf(Caller caller, Commands commands) {
        if (quirks.size() > MOST_REMEMBERED) {
            quirks.clear();
        }
        return quirks.computeIfAbsent(caller, key -> key.quirks(commands));
    }

    /** Passes each caller on to the functions that it reaches, once all chunks and packs are read. */
    void follow(Commands commands) {
        if (calls.isEmpty()) {
            return;
        }
        add("#minecraft:load", Caller.SERVER, commands);
        add("#minecraft:tick", Caller.SERVER, commands);
        calls.keySet().forEach(function -> passOn(function, Caller.ENTITY, commands));
        while (!unfollowed.isEmpty()) {
            Map.Entry<String, Caller> next = unfollowed.remove();
            passOn(next.getKey(), next.getValue(), commands);
        }
    }

    private void passOn(String function, Caller caller, Commands commands) {
        for (FunctionCall call : calls.getOrDefault(function, Set.of())) {
            add(call.callee(), caller.after(call), commands);
        }
    }

    /** Returns the callers of the function in a file, other than those that are as good as an entity. */
    Collection<Caller> of(String path) {
        return callers.getOrDefault(idOf(path), Set.of());
    }
}
