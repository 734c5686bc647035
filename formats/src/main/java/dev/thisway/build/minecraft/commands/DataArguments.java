package dev.thisway.build.minecraft.commands;

import dev.thisway.build.Cause;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.StatePatterns;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.build.minecraft.rules.Verb;
import dev.thisway.build.minecraft.snbt.ParsedTag;
import dev.thisway.build.minecraft.snbt.SnbtPrinter;
import dev.thisway.build.minecraft.snbt.SnbtReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Turns the arguments that hold block states and tags, and gathers the causes of what is not exact in them. */
final class DataArguments {
    /** What can be given to an entity of any kind, and is turned without knowing which. */
    private static final String[] OF_ANY_ENTITY = {"Motion", "Rotation"};

    final List<Cause> causes = new ArrayList<>();

    private final CommandHost host;

    DataArguments(CommandHost host) {
        this.host = host;
    }

    String turnBlock(String text) {
        int brace = Tokens.next(text, 0, '{');
        BlockState state = StateTags.parse(text.substring(0, brace));
        host.states().idlePoints().notePlaced(state, host.states());
        // A mod's block has defaults for what is left out, and they are not known here.
        NotUnderstood.unless(BlockState.isVanilla(host.states().rules().modelOf(state.name()))
                || !state.properties().isEmpty()
                || host.states().rules().says(state.name(), Verb.CUBE));
        BlockState image = CommandHost.accept(host.states().apply(state), causes);
        String data = text.substring(brace);
        return (image.equals(state) ? text.substring(0, brace) : image.toString())
                + (data.isEmpty()
                        ? ""
                        : edit(data, tags -> CommandHost.accept(host.turnBlockData(state, tags), causes)));
    }

    String turnPattern(String text) {
        int brace = Tokens.next(text, 0, '{');
        NotUnderstood.unless(!OrientedWords.occurIn(text.substring(brace)));
        BlockState pattern = StateTags.parse(text.substring(0, brace));
        BlockState image = StatePatterns.turn(pattern, host.states()).orElseThrow(NotUnderstood::new);
        return image.equals(pattern) ? text : image + text.substring(brace);
    }

    String turnEntity(String id, String text) {
        return edit(text, tags -> CommandHost.accept(host.turnEntityData(id, tags), causes));
    }

    /** Turns what {@code data merge entity} gives. */
    String turnMerged(String text) {
        return edit(text, tags -> {
            NotUnderstood.unless(!mentionsOrientation(tags.without(OF_ANY_ENTITY)));
            return CommandHost.accept(host.turnEntityData("", tags), causes);
        });
    }

    private static boolean mentionsOrientation(Compound tags) {
        return OrientedWords.occurIn(SnbtPrinter.print(tags));
    }

    /** An item has tags in braces before 1.20.5, and components in brackets since. */
    String turnItem(String text) {
        int brace = Tokens.next(text, 0, '{');
        int bracket = Tokens.next(text, 0, '[');
        int idEnd = Math.min(brace, bracket);
        String id = text.substring(0, idEnd);
        if (idEnd < text.length() && !BlockState.isVanilla(id)) {
            causes.add(Causes.ITEMS);
        }
        if (!OrientedWords.occurIn(text)) {
            return text;
        } else if (brace < bracket) {
            return text.substring(0, brace) + edit(text.substring(brace), tags -> turnItemData(id, tags));
        } else if (bracket == text.length()) {
            return text;
        }
        NotUnderstood.unless(text.endsWith("]"));
        List<String> components = Tokens.split(text.substring(bracket + 1, text.length() - 1));
        components.replaceAll(component -> turnComponent(id, component));
        return text.substring(0, bracket + 1) + String.join(",", components) + "]";
    }

    private String turnComponent(String id, String component) {
        if (!OrientedWords.occurIn(component)) {
            return component;
        }
        int equals = component.indexOf('=');
        NotUnderstood.unless(equals > 0);
        String name =
                "minecraft:" + BlockState.shortId(component.substring(0, equals).strip());
        String value = component.substring(equals + 1);
        ParsedTag parsed = SnbtReader.parse(value);
        Object turned =
                turnItemData(id, Compound.EMPTY.with(name, parsed.tag())).valueAt(0);
        return component.substring(0, equals + 1) + parsed.rewriteWhole(value, turned);
    }

    private Compound turnItemData(String id, Compound tags) {
        return CommandHost.accept(host.turnItemData(id, tags), causes);
    }

    /** Turns the commands that a click on a text runs. */
    String turnText(String text) {
        return CommandHost.accept(TextTurner.turnJson(text, Runner.ENTITY, host), causes);
    }

    private static String edit(String text, UnaryOperator<Compound> change) {
        ParsedTag parsed = SnbtReader.parse(text);
        if (!(parsed.tag() instanceof Compound tags)) {
            throw new NotUnderstood();
        }
        return parsed.rewriteWhole(text, change.apply(tags));
    }
}
