package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.roblox.NormalId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies one {@link Rule} to the instances of one class. */
final class RuleTurner {
    /** Enum.ForceLimitMode.PerAxis. */
    private static final int PER_AXIS = 1;

    /** The gap in studs at which a seam begins to show. Floats first round by more at 262,144 studs. */
    private static final double VISIBLE_SLIP = 0.01;

    private final Table table;
    private final Rule rule;
    private final Spaces spaces;
    private final Findings findings;
    private final Edits edits;
    private final double[] value;
    private final List<Property> ends = new ArrayList<>();

    /** Read at the first need, because most properties are local and a plain turn leaves them alone. */
    private @Nullable Property property;

    /** Most parts are at rest, and no move changes a zero vector. */
    private boolean nothingToTurn;

    RuleTurner(Table table, Rule rule, Spaces spaces, Findings findings, Edits edits) {
        this.table = table;
        this.rule = rule;
        this.spaces = spaces;
        this.findings = findings;
        this.edits = edits;
        this.value = new double[rule.kind().type().width()];
    }

    /** Turns the rows that follow the move. */
    void turnAll(Movers movers) throws BadInputException {
        if (rule.defaults().isEmpty() && rule.names().stream().noneMatch(table::has)) {
            return;
        }
        for (int row = 0; row < table.rows() && !nothingToTurn; row++) {
            if (movers.follows(table.instance(row))) {
                turn(row);
            }
        }
    }

    private void turn(int row) throws BadInputException {
        int instance = table.instance(row);
        Mapping mapping = spaces.of(rule.space(), instance);
        if ((mapping.isIdentity() && !spaces.isMirror()) || (rule.kind() == Kind.EXTENT && mapping.keepsAxes())) {
            return;
        }
        if (rule.isRange()) {
            turnRange(row, instance);
            return;
        }
        if (property == null) {
            property = Property.of(table, rule);
            nothingToTurn = (rule.kind() == Kind.VECTOR || rule.kind() == Kind.PSEUDOVECTOR) && property.isAllZero();
        }
        if (!property.isReadable()) {
            findings.addProperty(RobloxCause.PROPERTIES, instance, rule.name());
        } else if (property.read(row, value) && turnValue(mapping, row, instance)) {
            property.write(row, value, edits);
        }
    }

    /** Returns false for the kinds that are only reported. */
    private boolean turnValue(Mapping mapping, int row, int instance) throws BadInputException {
        switch (rule.kind()) {
            case FRAME -> turnFrame(mapping, instance);
            case PIVOT -> mapping.frame(value, Flip.X);
            case AIM -> mapping.rotation(value, spaces.flipOf(instance));
            case POINT -> mapping.point(value);
            case VECTOR -> mapping.vector(value);
            case PSEUDOVECTOR -> mapping.pseudovector(value);
            case EXTENT -> mapping.perAxis(value);
            case LIMITS -> {
                if (!mapping.perAxis(value) && table.token("ForceLimitMode", row, PER_AXIS) == PER_AXIS) {
                    findings.addProperty(RobloxCause.LIMITS, instance, rule.name());
                }
            }
            case FACE -> {
                int owner = spaces.owner(rule.space(), instance);
                if (spaces.isFlipped(owner) && value[0] < NormalId.values().length) {
                    value[0] = spaces.flipOf(owner)
                            .apply(NormalId.of((int) value[0]))
                            .value();
                }
            }
            case FACES -> {
                int owner = spaces.owner(rule.space(), instance);
                value[0] = spaces.isFlipped(owner) ? spaces.flipOf(owner).applyToSet((int) value[0]) : value[0];
            }
            case ABOUT_X, ABOUT_Z, ALONG_X -> value[0] = isNegated(instance) ? 0 - value[0] : value[0];
            case ANGLES -> findings.addProperty(RobloxCause.PROPERTIES, instance, rule.name());
            case LEFT_ALONE -> {
                if (value[0] != 0 || value[1] != 0 || value[2] != 0) {
                    findings.leaveAlone(table.className() + "." + rule.name());
                }
            }
        }
        return rule.kind() != Kind.ANGLES && rule.kind() != Kind.LEFT_ALONE;
    }

    /** A frame that was far out already may be rounded as coarsely as it was before. */
    private void turnFrame(Mapping mapping, int instance) throws BadInputException {
        double furthest = Math.max(Math.abs(value[0]), Math.max(Math.abs(value[1]), Math.abs(value[2])));
        double tolerance = Math.max(VISIBLE_SLIP, Math.ulp((float) furthest));
        mapping.frame(value, spaces.flipOf(instance));
        if (slip(value[0]) > tolerance || slip(value[1]) > tolerance || slip(value[2]) > tolerance) {
            findings.add(RobloxCause.PRECISION, table.className(), instance);
        }
    }

    private static double slip(double coordinate) {
        return Math.abs((double) (float) coordinate - coordinate);
    }

    private boolean isNegated(int instance) {
        return spaces.isFlipped(instance) && rule.kind().isNegatedBy(spaces.flipOf(instance));
    }

    private void turnRange(int row, int instance) throws BadInputException {
        if (!isNegated(instance)) {
            return;
        }
        for (int end = 0; ends.size() < 2; end++) {
            ends.add(Property.ofNumber(
                    table,
                    rule.names().get(end),
                    ValueType.FLOAT,
                    rule.defaults().get(end)));
        }
        if (!ends.get(0).isReadable() || !ends.get(1).isReadable()) {
            findings.addProperty(RobloxCause.PROPERTIES, instance, rule.name());
            return;
        }
        for (int end = 0; end < 2; end++) {
            ends.get(1 - end).read(row, value);
            value[0] = 0 - value[0];
            ends.get(end).write(row, value, edits);
        }
    }
}
