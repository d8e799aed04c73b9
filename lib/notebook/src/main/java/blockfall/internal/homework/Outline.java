package blockfall.internal.homework;

import static java.util.Objects.requireNonNull;

import blockfall.internal.run.JavaClasses;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;
import org.jspecify.annotations.Nullable;

/**
 * Cuts cells into snippets as JShell does, and has Java's own parser say what each one declares,
 * uses and checks. The name of a method ends in a parenthesis, since a variable may share it.
 */
record Outline(CompilationUnitTree unit, String source, SourcePositions positions) {
  /** What a snippet may be: an import, a declaration, a statement or an expression. */
  private static final List<String> FRAMES =
      List.of(
          "%s\n",
          "class C { %s\n}", "class C { { %s\n} }", "class C { { synchronized (%s\n) {} } }");

  private static final String BARE = "\\{\\s*(return )?todo\\(\\);\\s*}";

  /** The kinds of tree that compute nothing. */
  private static final String DATA =
      "(PRIMITIVE|ARRAY|PARAMETERIZED)_TYPE|NEW_(ARRAY|CLASS)|CLASS|RECORD|ENUM|VARIABLE|MODIFIERS"
          + "|IDENTIFIER|UNARY_MINUS|PARENTHESIZED|(EXPRESSION|EMPTY)_STATEMENT|SYNCHRONIZED|BLOCK";

  private static final SourceCodeAnalysis SHELL =
      JShell.builder().executionEngine("local").build().sourceCodeAnalysis();

  /** Returns the snippets of each text. */
  static List<List<Map<String, Object>>> of(List<String> texts) throws IOException {
    List<List<Map<String, Object>>> all = new ArrayList<>();
    Map<JavaFileObject, Map<String, Object>> trials = new LinkedHashMap<>();
    for (String text : texts) {
      all.add(new ArrayList<>());
      for (String rest = text; !rest.isEmpty(); ) {
        SourceCodeAnalysis.CompletionInfo next = SHELL.analyzeCompletion(rest);
        boolean whole = next.completeness().isComplete();
        String typed = rest.substring(0, rest.length() - (whole ? next.remaining().length() : 0));
        Map<String, Object> snippet = new HashMap<>(Map.of("text", typed));
        all.get(all.size() - 1).add(snippet);
        // A cell's last statement needs no semicolon.
        String code = whole && next.remaining().isBlank() ? typed + "\n;" : typed;
        for (String frame : FRAMES) {
          String framed = frame.formatted(frame.contains("(") ? typed : code);
          trials.put(JavaClasses.source("Sealed.java", framed), snippet);
        }
        rest = rest.substring(typed.length());
      }
    }
    if (!trials.isEmpty()) {
      parse(trials);
    }
    return all;
  }

  /** Each snippet is described by the first frame in which it parses. */
  private static void parse(Map<JavaFileObject, Map<String, Object>> trials) throws IOException {
    List<JavaFileObject> framed = List.copyOf(trials.keySet());
    Compiler compiler = new Compiler(framed);
    int number = 0;
    Iterable<? extends CompilationUnitTree> units = compiler.task.parse();
    Set<Object> broken =
        compiler.errors().stream().map(error -> error.getSource()).collect(Collectors.toSet());
    for (CompilationUnitTree unit : units) {
      JavaFileObject text = framed.get(number);
      Map<String, Object> snippet = requireNonNull(trials.get(text));
      int frame = number++ % FRAMES.size();
      if (snippet.containsKey("kind") || broken.contains(text)) {
        continue;
      }
      if (frame > 0) {
        SourcePositions positions = Trees.instance(compiler.task).getSourcePositions();
        new Outline(unit, text.getCharContent(true).toString(), positions).describe(frame, snippet);
      } else if (!unit.getImports().isEmpty()) {
        snippet.put("kind", "import");
      }
    }
  }

  private void describe(int frame, Map<String, Object> snippet) {
    List<? extends Tree> members = ((ClassTree) unit.getTypeDecls().get(0)).getMembers();
    List<? extends Tree> trees =
        frame == 1 ? members : ((BlockTree) members.get(0)).getStatements();
    List<String> names = new ArrayList<>();
    snippet.put("kind", "statement");
    for (Tree tree : trees) {
      ModifiersTree modifiers = null;
      if (tree instanceof MethodTree method) {
        names.add(method.getName() + "(");
        modifiers = method.getModifiers();
        snippet.put("kind", "method");
        snippet.put("takes", method.getParameters().stream().map(p -> p.getType()).toList() + "");
      } else if (tree instanceof ClassTree type) {
        names.add(type.getSimpleName().toString());
        modifiers = type.getModifiers();
        snippet.put("kind", "type");
      } else if (tree instanceof VariableTree variable) {
        names.add(variable.getName().toString());
        modifiers = variable.getModifiers();
        snippet.put("kind", "variable");
        snippet.put("inferred", variable.getType() == null ? text(variable.getInitializer()) : "");
      }
      if (modifiers != null) {
        snippet.put("static", modifiers.getFlags().contains(Modifier.STATIC));
      }
    }
    List<Tree> all = trees.stream().flatMap(tree -> within(tree, null).stream()).toList();
    snippet.put("names", names);
    snippet.put("uses", uses(all));
    snippet.put("deeds", deeds(all));
    List<MethodInvocationTree> calls = only(MethodInvocationTree.class, all);
    snippet.put("checks", calls.stream().filter(Outline::isCheck).map(this::check).toList());
  }

  /**
   * Returns what some trees do besides declaring data, stubs and checks: the methods and fields
   * that they use, and the kind of every other construct.
   */
  private static Set<String> deeds(List<Tree> trees) {
    Set<Tree> inert = new HashSet<>();
    Set<String> deeds = new HashSet<>();
    for (Tree tree : trees) {
      if (inert.contains(tree)) {
        continue;
      }
      if ((tree instanceof MethodTree method && (method.getBody() + "").matches(BARE))
          || (tree instanceof MethodInvocationTree call && isCheck(call))) {
        inert.addAll(within(tree, null));
      } else if (tree instanceof MethodInvocationTree call) {
        deeds.add(call.getMethodSelect().toString().replaceFirst("(?s).*\\.", "") + "(");
      } else if (tree instanceof MemberSelectTree member) {
        deeds.add(member.getIdentifier().toString());
      } else if (!isData(tree)) {
        deeds.add("a " + tree.getKind());
      }
    }
    deeds.removeIf(name -> name.matches("[A-Z]\\w*")); // a constant, or a type
    return deeds;
  }

  /** A string may hold a program, and a lambda with no parameter only puts a call off. */
  private static boolean isData(Tree tree) {
    return tree.getKind().name().matches(DATA)
        || (tree instanceof LiteralTree && !tree.toString().matches(".*\\w\\(.*"))
        || (tree instanceof LambdaExpressionTree lambda && lambda.getParameters().isEmpty());
  }

  private static boolean isCheck(MethodInvocationTree call) {
    String called = call.getMethodSelect().toString();
    return switch (call.getArguments().size()) {
      case 0 -> false;
      case 1 -> called.matches("(?s)Exercises\\.\\w+|Check\\..*\\.main|.*\\.method");
      case 2 -> called.equals("Exercise.compiled");
      default -> called.matches("(?s).*\\.(returns|changes)");
    };
  }

  /** A check's last argument hands the answer over, and the one before it is the trusted code. */
  private Map<String, Object> check(MethodInvocationTree call) {
    List<? extends ExpressionTree> arguments = call.getArguments();
    Tree yours = arguments.get(arguments.size() - 1);
    List<MethodInvocationTree> trusted =
        arguments.size() > 2
                && arguments.get(arguments.size() - 2) instanceof LambdaExpressionTree lambda
                && lambda.getBody() instanceof MethodInvocationTree passedOn
            ? only(MethodInvocationTree.class, within(passedOn, null))
            : List.of();
    return Map.of(
        "before", source.substring(start(call), start(yours)),
        "yours", text(yours),
        "after", source.substring(end(yours), end(call)),
        "compares", arguments.size() > 2,
        "trusted", trusted.size() == 1 ? trusted.get(0).getMethodSelect() + "(" : "",
        "judged", uses(within(yours, null)),
        "needs", uses(within(call, yours)));
  }

  /** Returns the names that some trees use and do not declare. */
  private static Set<String> uses(List<Tree> trees) {
    Set<Tree> called =
        only(MethodInvocationTree.class, trees).stream()
            .map(MethodInvocationTree::getMethodSelect)
            .collect(Collectors.toSet());
    Set<String> used = new HashSet<>();
    only(IdentifierTree.class, trees)
        .forEach(name -> used.add(name.getName() + (called.contains(name) ? "(" : "")));
    only(VariableTree.class, trees).forEach(local -> used.remove(local.getName().toString()));
    only(MethodTree.class, trees).stream()
        .filter(method -> !method.equals(trees.get(0))) // which may call an overload of itself
        .forEach(method -> used.remove(method.getName() + "("));
    return used;
  }

  /** Returns a tree and all that is in it, the outer ones first, but for one branch. */
  static List<Tree> within(Tree root, @Nullable Tree except) {
    List<Tree> found = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        return tree != null && !tree.equals(except) && found.add(tree)
            ? super.scan(tree, null)
            : null;
      }
    }.scan(root, null);
    return found;
  }

  private static <T> List<T> only(Class<T> kind, List<Tree> trees) {
    return trees.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private String text(Tree tree) {
    return source.substring(start(tree), end(tree));
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }
}
