package dev.thisway.generator;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import dev.thisway.generator.Formulas.Formula;
import dev.thisway.generator.Node.Op;
import java.lang.reflect.Field;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Executes one call of a formula on symbols. A value is a {@link Node}, a {@link Struct}, a {@link Condition}, or a real
 * object such as an Euler order. A branch that the elements decide runs both ways, and its results are blended.
 */
final class Interpreter {
    /** Holds where {@code test} is above zero or, if {@code whenPositive} is false, where it is not. */
    private record Condition(Node test, boolean whenPositive) {
        boolean isAlways(boolean truth) {
            return test.isConstant() && ((test.value() > 0) == whenPositive) == truth;
        }
    }

    private static final String RESULT = "return";

    private final Formulas formulas;
    private final Graph graph;
    private final Object self;
    private Map<String, Object> variables = new LinkedHashMap<>();

    /** {@code self} is a struct, or the class of a static formula. */
    Interpreter(Formulas formulas, Graph graph, Object self) {
        this.formulas = formulas;
        this.graph = graph;
        this.self = self;
    }

    Object run(Formula formula, List<Object> args) {
        for (int i = 0; i < args.size(); i++) {
            variables.put(formula.tree().getParameters().get(i).getName().toString(), args.get(i));
        }
        execute(formula.tree().getBody());
        return Objects.requireNonNull(variables.get(RESULT));
    }

    private void execute(StatementTree statement) {
        if (statement instanceof BlockTree block) {
            block.getStatements().forEach(this::execute);
        } else if (statement instanceof VariableTree variable) {
            if (variable.getInitializer() != null) {
                assign(variable.getName().toString(), variable.getInitializer());
            }
        } else if (statement instanceof ExpressionStatementTree expression) {
            evaluate(expression.getExpression());
        } else if (statement instanceof ReturnTree result) {
            assign(RESULT, result.getExpression());
        } else if (statement instanceof IfTree branch) {
            executeBothWays(branch);
        } else {
            throw unsupported(statement);
        }
    }

    private void executeBothWays(IfTree branch) {
        Condition condition = (Condition) evaluate(branch.getCondition());
        Map<String, Object> before = new LinkedHashMap<>(variables);
        execute(branch.getThenStatement());
        Map<String, Object> taken = variables;
        variables = before;
        if (branch.getElseStatement() != null) {
            execute(branch.getElseStatement());
        }
        variables.replaceAll((name, otherwise) -> blend(condition, taken.getOrDefault(name, otherwise), otherwise));
    }

    private Object blend(Condition condition, Object yes, Object no) {
        if (yes.equals(no)) {
            return yes;
        }
        return condition.whenPositive()
                ? graph.ifPositive(condition.test(), (Node) yes, (Node) no)
                : graph.ifPositive(condition.test(), (Node) no, (Node) yes);
    }

    private Object assign(String name, ExpressionTree expression) {
        Object value = evaluate(expression);
        variables.put(name, value);
        return value;
    }

    private Object evaluate(ExpressionTree tree) {
        if (tree instanceof LiteralTree literal) {
            return symbolOf(literal.getValue());
        } else if (tree instanceof ParenthesizedTree inner) {
            return evaluate(inner.getExpression());
        } else if (tree instanceof IdentifierTree name) {
            return lookUp(name.toString());
        } else if (tree instanceof MemberSelectTree member) {
            return field(
                    evaluate(member.getExpression()), member.getIdentifier().toString());
        } else if (tree instanceof AssignmentTree assignment) {
            return assign(assignment.getVariable().toString(), assignment.getExpression());
        } else if (tree instanceof UnaryTree unary && tree.getKind() == Kind.UNARY_MINUS) {
            return graph.unary(Op.NEGATE, (Node) evaluate(unary.getExpression()));
        } else if (tree instanceof BinaryTree binary) {
            return tree.getKind() == Kind.CONDITIONAL_AND ? and(binary) : operate(binary);
        } else if (tree instanceof ConditionalExpressionTree choice) {
            Condition condition = (Condition) evaluate(choice.getCondition());
            return blend(condition, evaluate(choice.getTrueExpression()), evaluate(choice.getFalseExpression()));
        } else if (tree instanceof NewClassTree creation) {
            Iterator<Object> args = evaluateAll(creation.getArguments()).iterator();
            return Struct.of(formulas.type(creation.getIdentifier().toString()), component -> args.next());
        } else if (tree instanceof MethodInvocationTree call) {
            return call.getMethodSelect() instanceof MemberSelectTree member
                    ? invoke(
                            evaluate(member.getExpression()),
                            member.getIdentifier().toString(),
                            call)
                    : invoke(self, call.getMethodSelect().toString(), call);
        }
        throw unsupported(tree);
    }

    private List<Object> evaluateAll(List<? extends ExpressionTree> trees) {
        return trees.stream().map(this::evaluate).toList();
    }

    /** The left side must be the same for all elements. Nested {@code if}s do the rest. */
    private Object and(BinaryTree tree) {
        Condition left = (Condition) evaluate(tree.getLeftOperand());
        if (!left.test().isConstant()) {
            throw unsupported(tree);
        }
        return left.isAlways(true) ? evaluate(tree.getRightOperand()) : left;
    }

    private Object operate(BinaryTree tree) {
        Node a = (Node) evaluate(tree.getLeftOperand());
        Node b = (Node) evaluate(tree.getRightOperand());
        return switch (tree.getKind()) {
            case PLUS -> graph.binary(Op.ADD, a, b);
            case MINUS -> graph.binary(Op.SUBTRACT, a, b);
            case MULTIPLY -> graph.binary(Op.MULTIPLY, a, b);
            case DIVIDE -> graph.binary(Op.DIVIDE, a, b);
            case GREATER_THAN -> new Condition(graph.binary(Op.SUBTRACT, a, b), true);
            case LESS_THAN_EQUAL -> new Condition(graph.binary(Op.SUBTRACT, a, b), false);
            case LESS_THAN -> new Condition(graph.binary(Op.SUBTRACT, b, a), true);
            case GREATER_THAN_EQUAL -> new Condition(graph.binary(Op.SUBTRACT, b, a), false);
            case EQUAL_TO -> new Condition(graph.abs(graph.binary(Op.SUBTRACT, a, b)), false);
            default -> throw unsupported(tree);
        };
    }

    private Object invoke(Object target, String name, MethodInvocationTree call) {
        List<Object> args = evaluateAll(call.getArguments());
        if (target.equals(Math.class) || name.equals("mulAdd")) {
            return primitive(name, args.stream().map(Node.class::cast).toList(), call);
        }
        List<String> types =
                args.stream().map(arg -> typeOf(arg).getSimpleName()).toList();
        for (Formula formula : formulas.of(typeOf(target))) {
            List<String> parameters = formula.parameterTypes().stream()
                    .map(type -> type.equals("int") ? "double" : type)
                    .toList();
            if (formula.name().equals(name) && parameters.equals(types)) {
                return new Interpreter(formulas, graph, target).run(formula, args);
            }
        }
        if (target instanceof Struct struct && struct.fields().containsKey(name)) {
            return struct.get(name);
        }
        throw unsupported(call);
    }

    private Node primitive(String name, List<Node> args, Tree call) {
        return switch (name) {
            case "mulAdd" -> graph.mulAdd(args.get(0), args.get(1), args.get(2));
            case "copySign" -> graph.copySign(args.get(0), args.get(1));
            case "abs" -> graph.abs(args.get(0));
            case "sqrt" -> graph.unary(Op.SQRT, args.get(0));
            case "rint" -> graph.unary(Op.RINT, args.get(0));
            default -> throw unsupported(call);
        };
    }

    private Object lookUp(String name) {
        Object variable = name.equals("this") ? self : variables.get(name);
        return variable != null ? variable : formulas.isType(name) ? formulas.type(name) : field(self, name);
    }

    /** Constants, and the fields of an Euler order, are read from the compiled classes. */
    private Object field(Object target, String name) {
        if (target instanceof Struct struct && struct.fields().containsKey(name)) {
            return struct.get(name);
        }
        try {
            Field field = typeOf(target).getDeclaredField(name);
            field.setAccessible(true);
            return symbolOf(field.get(target));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("a formula cannot read " + name + " of " + typeOf(target), e);
        }
    }

    private Object symbolOf(Object real) {
        if (real instanceof Boolean truth) {
            return new Condition(graph.constant(1), truth);
        }
        return real instanceof Number number
                ? graph.constant(number.doubleValue())
                : Struct.of(real.getClass(), component -> field(real, component.getName()));
    }

    private static Class<?> typeOf(Object value) {
        if (value instanceof Struct struct) {
            return struct.type();
        }
        return value instanceof Class<?> type ? type : value instanceof Node ? double.class : value.getClass();
    }

    private IllegalArgumentException unsupported(Tree tree) {
        return new IllegalArgumentException("a formula of " + typeOf(self) + " cannot be laid out over lanes: " + tree);
    }
}
