package dev.thisway.space;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the one place where a piece of arithmetic is written. Single calls run it as it stands, and the build reads its
 * source to lay it out over vector lanes: see {@link KernelFormulas}. {@code FormulaTest} holds it to these rules:
 *
 * <ul>
 *   <li>There are no loops, arrays or exceptions, and one {@code return}, at the end. Callers check the input.
 *   <li>It calls only other formulas, accessors, and {@code abs}, {@code sqrt}, {@code rint}, {@code copySign} and {@code mulAdd}.
 *   <li>It builds only {@code Vec3}, {@code Quaternion}, {@code Matrix3}, {@code SinCos} and {@code Pose}, and never in a branch. So
 *       a branch only chooses between numbers: a blend in lanes, and no obstacle to escape analysis.
 * </ul>
 *
 * <p>The order of operations matters: quarter turns are exact because equal products cancel. Only {@code mulAdd}
 * fuses.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
@interface Formula {}
