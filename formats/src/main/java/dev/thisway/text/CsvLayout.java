package dev.thisway.text;

import dev.thisway.engine.RotationForm;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which columns of a table are read as what, and which columns the output has. */
final class CsvLayout {
    /**
     * A group of the input that becomes a group of the output.
     *
     * @param columns where the input has it, from left to right
     * @param at where it starts in a row's numbers
     */
    record Step(NumberGroup from, List<Integer> columns, int at, NumberGroup to) {}

    /** A column of the output: a number of a step's result, or for no step (-1) a column of the input. */
    record Column(String name, int step, int index) {}

    final CsvHead head;

    /** For each column of the input, its place in a row's numbers, or -1 if it passes through. */
    final int[] places;

    final List<Step> steps = new ArrayList<>();
    final List<Column> columns = new ArrayList<>();

    /** How many numbers a row has. */
    final int width;

    /** How many columns there are up to the last one with a name. */
    final int named;

    CsvLayout(CsvHead head, Engine from, Engine to, @Nullable RotationForm wanted) {
        this.head = head;
        this.places = new int[head.names().size()];
        Arrays.fill(places, -1);
        int numbers = 0;
        for (NumberGroup group : NumberGroup.values()) {
            List<Integer> found = columnsOf(group, from);
            for (int column : found) {
                places[column] = numbers + group.names.indexOf(head.key(column));
            }
            if (!found.isEmpty()) {
                steps.add(new Step(group, found, numbers, group.form == null ? group : NumberGroup.of(group.form, to)));
                numbers += group.names.size();
            }
        }
        this.width = numbers;
        refuseQuaternionAsPosition();
        chooseForm(to, wanted);
        int last = places.length;
        while (head.names().get(last - 1).isEmpty()) {
            last--;
        }
        this.named = last;
        for (int column = 0; column < named; column++) {
            addColumnsAt(column, to);
        }
        checkNames();
    }

    /** Returns all of a group's columns, or none. */
    private List<Integer> columnsOf(NumberGroup group, Engine from) {
        List<Integer> where = new ArrayList<>();
        List<String> missing = new ArrayList<>(group.names);
        List<String> found = new ArrayList<>();
        for (int column = 0; column < places.length; column++) {
            String name = head.key(column);
            if (found.contains(name)) {
                throw new IllegalArgumentException("the header has two columns named " + name);
            }
            if (missing.remove(name)) {
                found.add(name);
                where.add(column);
            }
        }
        if (found.isEmpty() || found.equals(List.of("angle"))) {
            return List.of();
        }
        if (!missing.isEmpty()
                && !(missing.equals(List.of("roll")) && from.euler().support() == Support.NO_ROLL)) {
            throw new IllegalArgumentException("the header has " + String.join(", ", found) + " but no "
                    + String.join(", ", missing) + "; add what is missing, or rename what is not to be converted");
        }
        return where;
    }

    /** Engines call a quaternion's parts x, y, z and w. Beside an h or a rotation, the w is taken for a width. */
    private void refuseQuaternionAsPosition() {
        List<String> keys = new ArrayList<>();
        for (int column = 0; column < places.length; column++) {
            keys.add(head.key(column));
        }
        if (keys.contains("x")
                && keys.contains("w")
                && !keys.contains("h")
                && steps.stream().allMatch(step -> step.from.form == null)) {
            throw new IllegalArgumentException("the header has x, y, z and w, which can be a quaternion or a position;"
                    + " name a quaternion's columns qx, qy, qz and qw, or else rename w");
        }
    }

    /** A single rotation takes the wanted form. Several keep their own, and the wanted one joins them. */
    private void chooseForm(Engine to, @Nullable RotationForm wanted) {
        List<Step> rotations = new ArrayList<>(steps);
        rotations.removeIf(step -> step.from.form == null);
        if (rotations.isEmpty()) {
            return;
        }
        Step first = rotations.get(0);
        boolean lacksAngles = first.to.form == RotationForm.EULER && to.euler().support() == Support.NONE;
        NumberGroup group =
                wanted != null ? NumberGroup.of(wanted, to) : lacksAngles ? NumberGroup.QUATERNION : first.to;
        if (rotations.size() == 1) {
            steps.remove(steps.size() - 1);
        }
        if (steps.stream().noneMatch(step -> step.to == group)) {
            steps.add(new Step(first.from, first.columns, first.at, group));
        }
    }

    /** A group that keeps its names keeps its columns. One with new names goes where the old one began. */
    private void addColumnsAt(int column, Engine to) {
        if (places[column] < 0) {
            columns.add(new Column(head.names().get(column), -1, column));
        }
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            if (!step.columns.contains(column)) {
                continue;
            }
            if (step.from == step.to && step.to != NumberGroup.ANGLES_BY_NAME) {
                columns.add(new Column(head.key(column), index, places[column] - step.at));
            } else if (column == step.columns.get(0)) {
                for (String name : step.to.namesIn(to)) {
                    columns.add(new Column(name, index, step.to.names.indexOf(name)));
                }
            }
        }
    }

    private void checkNames() {
        for (Column column : columns) {
            for (Column other : column.step < 0 ? List.<Column>of() : columns) {
                if (other.name.equalsIgnoreCase(column.name) && other.step != column.step) {
                    throw new IllegalArgumentException(
                            "the output would have two columns named " + column.name + "; rename or remove one");
                }
            }
        }
    }

    /** Returns the names of the columns that are not converted. */
    List<String> passedThrough() {
        List<String> names = new ArrayList<>();
        for (Column column : columns) {
            if (column.step < 0 && !column.name.isEmpty()) {
                names.add(column.name);
            }
        }
        return names;
    }

    /** Returns how a message names a cell. */
    String cell(long line, int column) {
        boolean hasName = column < places.length && !head.names().get(column).isEmpty();
        return "row " + line + ", column " + (hasName ? head.names().get(column) : String.valueOf(column + 1));
    }
}

