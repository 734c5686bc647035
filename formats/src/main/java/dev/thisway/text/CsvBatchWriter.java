package dev.thisway.text;

import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.EulerConvention;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.CsvLayout.Column;
import dev.thisway.text.CsvLayout.Step;
import dev.thisway.text.CsvRows.Batch;
import java.util.concurrent.Callable;

/** Converts one batch of rows to the text of the output. Batches do not depend on one another. */
final class CsvBatchWriter implements Callable<CsvBatchWriter> {
    private static final double[] BLANK = {};

    private final CsvConverter converter;
    private final Conversion conversion;
    private final CsvLayout layout;
    private final Batch batch;

    final char[] text;
    int length;
    int normalised;
    int unrolled;

    private int cell;

    CsvBatchWriter(CsvConverter converter, CsvLayout layout, Batch batch) {
        this.converter = converter;
        this.conversion = converter.conversion();
        this.layout = layout;
        this.batch = batch;
        this.text = new char[batch.rows * layout.columns.size() * (PlainDecimal.LONGEST + 1) + batch.passed.length()];
    }

    int rows() {
        return batch.rows;
    }

    @Override
    public CsvBatchWriter call() {
        double[][] results = new double[layout.steps.size()][];
        for (int row = 0; row < batch.rows; row++) {
            for (int step = 0; step < results.length; step++) {
                results[step] = convert(layout.steps.get(step), row);
            }
            write(results);
        }
        return this;
    }

    private double[] convert(Step step, int row) {
        int at = row * layout.width + step.at();
        for (int i = 0; i < step.from().names.size(); i++) {
            if (Double.isNaN(batch.numbers[at + i])) {
                requireBlank(step, row);
                return BLANK;
            }
        }
        try {
            return step.from().form == null ? NumberGroup.numbers(convertVector(step, at)) : convertRotation(step, at);
        } catch (RollException e) {
            throw new RollException(place(step, row) + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place(step, row) + e.getMessage(), e);
        }
    }

    private String place(Step step, int row) {
        return "row " + batch.lines[row] + ", columns " + String.join(" ", step.from().names) + ": ";
    }

    /** A row may lack a whole group, as an object may lack a rotation, but not a part of one. */
    private void requireBlank(Step step, int row) {
        int firstBlank = -1;
        boolean hasNumber = false;
        for (int column : step.columns()) {
            boolean blank = Double.isNaN(batch.numbers[row * layout.width + layout.places[column]]);
            firstBlank = blank && firstBlank < 0 ? column : firstBlank;
            hasNumber |= !blank;
        }
        if (hasNumber) {
            throw new IllegalArgumentException(
                    layout.cell(batch.lines[row], firstBlank) + ": expected a number, got an empty cell");
        }
    }

    private Vec3 convertVector(Step step, int at) {
        Vec3 vector = NumberGroup.vector(batch.numbers, at);
        return switch (step.from()) {
            case POSITION -> conversion.convertPosition(vector);
            case SCALE -> conversion.convertScale(vector);
            default -> conversion.convertDirection(vector);
        };
    }

    private double[] convertRotation(Step step, int at) {
        Rotation rotation =
                conversion.convert(step.from().toRotation(batch.numbers, at, conversion.from(), converter.unit()));
        normalised += step.from().isOffUnit(batch.numbers, at) ? 1 : 0;
        EulerConvention euler = conversion.to().euler();
        if (step.to().form == RotationForm.EULER && euler.support() == EulerConvention.Support.NO_ROLL) {
            if (!converter.dropsRoll()) {
                RollException.check(rotation, conversion.to());
            }
            unrolled += euler.lostRoll(rotation).degrees() != 0 ? 1 : 0;
            rotation = euler.nearestHeld(rotation);
        }
        return step.to().numbers(rotation, conversion.to(), converter.unit());
    }

    private void write(double[][] results) {
        for (int i = 0; i < layout.columns.size(); i++) {
            Column column = layout.columns.get(i);
            if (i > 0) {
                text[length++] = ',';
            }
            if (column.step() < 0) {
                writePassed();
            } else if (results[column.step()].length > 0) {
                writeNumber(results[column.step()][column.index()]);
            }
        }
        writePassed();
        text[length++] = '\n';
    }

    private void writePassed() {
        int start = cell == 0 ? 0 : batch.ends[cell - 1];
        int end = batch.ends[cell++];
        if (end > start) {
            batch.passed.getChars(start, end, text, length);
            length += end - start;
        }
    }

    /** Writes the shortest digits that read back as the same double, which Java 17's own printing does not. */
    private void writeNumber(double number) {
        if (PlainDecimal.canWrite(number)) {
            length = PlainDecimal.write(number, text, length);
        } else {
            String digits = NumberOutput.toString(number, true);
            digits.getChars(0, digits.length(), text, length);
            length += digits.length();
        }
    }
}

