package dev.thisway.space;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Holds every {@link Formula} to the subset of Java that can be laid out over vector lanes. */
class FormulaTest {
    private static final Set<String> ALLOWED_CALLS =
            Set.of("Math.abs", "Math.sqrt", "Math.rint", "Math.copySign", "mulAdd");
    private static final List<Class<? extends Record>> VALUES =
            List.of(Vec3.class, Quaternion.class, Matrix3.class, Trig.SinCos.class, KernelFormulas.Pose.class);
    private static final Set<Kind> STATEMENTS =
            Set.of(Kind.BLOCK, Kind.VARIABLE, Kind.IF, Kind.EXPRESSION_STATEMENT, Kind.RETURN);

    @Test
    void formulasAreStraightLineArithmetic() throws IOException {
        List<MethodTree> formulas = formulas();
        Set<String> callable = new HashSet<>(ALLOWED_CALLS);
        formulas.forEach(formula -> callable.add(formula.getName().toString()));
        VALUES.forEach(type -> Stream.of(type.getRecordComponents()).forEach(part -> callable.add(part.getName())));

        assertThat(callable).contains("sinCos", "toAngles", "slerp", "toMatrix");
        for (MethodTree formula : formulas) {
            new Rules(formula.getName().toString(), callable).scan(formula.getBody(), false);
        }
    }

    private static List<MethodTree> formulas() throws IOException {
        Path folder = Path.of(System.getProperty("thisway.root"), "core/src/main/java/dev/thisway/space");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<MethodTree> formulas = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
                Stream<Path> sources = Files.list(folder)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    files,
                    null,
                    null,
                    null,
                    files.getJavaFileObjectsFromPaths(
                            sources.filter(Files::isRegularFile).toList()));
            new TreeScanner<Void, Void>() {
                @Override
                public Void visitMethod(MethodTree method, Void unused) {
                    if (method.getModifiers().toString().contains("@Formula")) {
                        formulas.add(method);
                    }
                    return null;
                }
            }.scan(task.parse(), null);
        }
        return formulas;
    }

    private static final class Rules extends TreeScanner<Void, Boolean> {
        private final String formula;
        private final Set<String> callable;

        Rules(String formula, Set<String> callable) {
            this.formula = formula;
            this.callable = callable;
        }

        @Override
        public Void scan(Tree tree, Boolean inBranch) {
            if (tree == null) {
                return null;
            }
            assertThat(keepsToTheRules(tree, inBranch))
                    .as("in %s: %s", formula, tree)
                    .isTrue();
            return super.scan(tree, inBranch || tree instanceof IfTree || tree instanceof ConditionalExpressionTree);
        }

        private boolean keepsToTheRules(Tree tree, boolean inBranch) {
            if (tree instanceof MethodInvocationTree call) {
                String name = call.getMethodSelect().toString();
                return callable.contains(name) || callable.contains(name.substring(name.lastIndexOf('.') + 1));
            }
            if (tree instanceof NewClassTree creation) {
                return !inBranch
                        && VALUES.stream()
                                .anyMatch(type -> type.getSimpleName()
                                        .equals(creation.getIdentifier().toString()));
            }
            return switch (tree.getKind()) {
                case RETURN -> !inBranch;
                case NEW_ARRAY, ARRAY_ACCESS, LAMBDA_EXPRESSION, SWITCH_EXPRESSION -> false;
                default -> !(tree instanceof StatementTree) || STATEMENTS.contains(tree.getKind());
            };
        }
    }
}
