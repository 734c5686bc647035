package dev.thisway.text.table;

import dev.thisway.engine.Engine;
import dev.thisway.text.value.NumberGroup;
import dev.thisway.text.value.PlainDecimal;
import dev.thisway.text.value.SpelledName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds matrices whose columns are numbered by row and column, from 0 or from 1: m00 to m22, or R_1_1 to R_3_4. */
final class MatrixColumns {
    private static final Set<String> WORDS =
            Set.of("m", "r", "t", "e", "mat", "matrix", "rot", "rotation", "transform", "pose", "basis", "world");

    /**
     * A matrix's columns, row after row.
     *
     * @param isFixed whether it is for column vectors in every engine, as m00 to m22 are
     */
    record Grid(List<Integer> cells, int rows, int width, List<String> owner, boolean isFixed) {
        boolean hasPosition() {
            return cells.size() > 9;
        }

        private int at(int row, int column, boolean transposed) {
            return cells.get(transposed ? column * width + row : row * width + column);
        }

        /** Returns the columns of the 3 by 3 part, row after row for column vectors. */
        List<Integer> matrix(boolean transposed) {
            return Stream.iterate(0, i -> i + 1)
                    .limit(9)
                    .map(i -> at(i / 3, i % 3, transposed))
                    .toList();
        }

        List<Integer> position(boolean transposed) {
            return List.of(at(0, 3, transposed), at(1, 3, transposed), at(2, 3, transposed));
        }

        /** Returns the columns that must hold 0, 0, 0 and 1. */
        List<Integer> lastRow(boolean transposed) {
            return cells.size() < 16
                    ? List.of()
                    : List.of(at(3, 0, transposed), at(3, 1, transposed), at(3, 2, transposed), at(3, 3, transposed));
        }

        /** Returns whether an engine would list it for row vectors. Only a square leaves the choice. */
        boolean isTransposedIn(Engine engine) {
            return rows == width ? !isFixed && List.of("xna", "unreal").contains(engine.name()) : rows == 4;
        }

        /** The same for the input, where a position shows which way a 4 by 4 matrix lies. */
        boolean isTransposedIn(CsvHead head, Engine engine) {
            if (cells.size() == 16 && isZero(head, position(false)) != isZero(head, position(true))) {
                return isZero(head, position(false));
            }
            return isTransposedIn(engine);
        }

        private static boolean isZero(CsvHead head, List<Integer> columns) {
            return columns.stream()
                    .flatMap(column -> head.sampleOf(column).stream())
                    .allMatch(cell -> PlainDecimal.parse(cell.replace(',', '.')) == 0);
        }

        List<ColumnGroup> groups(CsvHead head, Engine engine, List<SpelledName> names) {
            boolean transposed = isTransposedIn(head, engine);
            ColumnGroup turn =
                    new ColumnGroup(NumberGroup.MATRIX, matrix(transposed), owner, names.get(cells.get(0)), this);
            if (!hasPosition()) {
                return List.of(turn);
            }
            List<Integer> place = position(transposed);
            return List.of(new ColumnGroup(NumberGroup.POSITION, place, owner, names.get(place.get(0)), this), turn);
        }
    }

    private MatrixColumns() {}

    static List<Grid> gridsOf(List<SpelledName> names) {
        Map<List<String>, TreeMap<String, Integer>> numbered = new LinkedHashMap<>();
        for (int column = 0; column < names.size(); column++) {
            List<String> words = names.get(column).words();
            int size = words.size();
            int stem = names.get(column).last().length() == 2 ? size - 1 : size - 2;
            String digits = stem < 1 ? "" : String.join("", words.subList(stem, size));
            if (digits.length() == 2
                    && digits.chars().allMatch(c -> c >= '0' && c <= '4')
                    && WORDS.contains(words.get(stem - 1))) {
                numbered.computeIfAbsent(words.subList(0, stem), key -> new TreeMap<>())
                        .putIfAbsent(digits, column);
            }
        }
        List<Grid> grids = new ArrayList<>();
        numbered.forEach((stem, cells) -> {
            char base = cells.firstKey().charAt(0);
            int rows = cells.lastKey().charAt(0) - base + 1;
            int width = cells.lastKey().charAt(1) - base + 1;
            boolean isFull = rows >= 3
                    && width >= 3
                    && cells.size() == rows * width
                    && cells.keySet().stream().allMatch(key -> key.charAt(1) >= base && key.charAt(1) < base + width);
            if (isFull && rows <= 4 && width <= 4) {
                List<String> owner = Family.ownerIn(stem.subList(0, stem.size() - 1));
                boolean isFixed = (base == '0' && cells.size() == 9)
                        || stem.get(stem.size() - 1).equals("r");
                grids.add(new Grid(List.copyOf(cells.values()), rows, width, owner, isFixed));
            }
        });
        return grids;
    }

    /** Returns the grid of 9, 12 or 16 columns that the user has called a matrix, listed by rows. */
    static Grid listed(List<Integer> columns, List<String> owner) {
        if (!List.of(9, 12, 16).contains(columns.size())) {
            throw new IllegalArgumentException("a matrix has 9, 12 or 16 columns, got " + columns.size());
        }
        return new Grid(columns, columns.size() == 16 ? 4 : 3, columns.size() == 9 ? 3 : 4, owner, true);
    }
}
