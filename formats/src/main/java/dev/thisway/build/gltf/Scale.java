package dev.thisway.build.gltf;

import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import java.math.BigDecimal;

/** Multiplies all of a model's lengths, before any move. */
public record Scale(double factor) implements BuildOption {
    /** Past this, a model's floats would overflow or vanish. */
    private static final double MOST = 1e12;

    /**
     * Checks the factor.
     *
     * @throws UsageException if it is not between 1e-12 and 1e12
     */
    public Scale {
        if (!(factor >= 1 / MOST && factor <= MOST)) {
            throw new UsageException("expected a factor between 1e-12 and 1e12, got " + factor);
        }
    }

    static Scale parse(String text) {
        try {
            return new Scale(new BigDecimal(text.strip()).doubleValue());
        } catch (NumberFormatException e) {
            throw new UsageException("expected one number, such as 0.01, got " + text);
        }
    }

    @Override
    public boolean isMove() {
        return true;
    }
}
