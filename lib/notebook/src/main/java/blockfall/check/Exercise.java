package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.check.Exercises.Action3;
import blockfall.check.Exercises.Function3;
import blockfall.internal.draw.Look;
import blockfall.internal.exercise.Comparison;
import blockfall.internal.kernel.OwnWork;
import blockfall.internal.kernel.SealedCheck;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An exercise of your own. A learner's method is compared with a trusted one on 400 generated
 * cases, and a failure is shrunk and drawn as the course's are.
 *
 * <pre>{@code
 * Exercise.of("flip").withHint("Swap each cell with its mirror image, once.")
 *     .changes(Given.boardUpTo(4, 5, 0, 1, 2), board -> trustedFlip(board), board -> flip(board))
 * }</pre>
 *
 * <p>Each method gets its own copy of the arguments, and both copies are compared afterwards.
 */
public final class Exercise {
  /** Calls one kind of method with a list of arguments. */
  private interface Call<M> {
    @Nullable Object make(M method, List<Object> arguments);
  }

  private final String call;
  private final String hint;
  private final Look look;
  private final long seed;
  private final @Nullable Boolean library; // null: as the trusted method has it

  private Exercise(String call, String hint, Look look, long seed, @Nullable Boolean library) {
    this.call = call;
    this.hint = requireNonNull(hint, "hint");
    this.look = look;
    this.seed = seed;
    this.library = library;
  }

  /** Starts an exercise on the method with this name, whose arrays are drawn plainly. */
  public static Exercise of(String name) {
    return new Exercise(requireNonNull(name, "name") + "({*})", "", Look.PLAIN, 1, null);
  }

  /** Starts one of the course's. In its call, {0} stands for the first argument, and so on. */
  static Exercise ofLesson(String call, String hint) {
    return new Exercise(call, hint, Look.COURSE, 1, false);
  }

  /** Runs a check that a students' bundle holds in compiled form. The bundle writes this call. */
  public static Verdict compiled(String file, Object yours) {
    Class<?> cell =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    return (Verdict) SealedCheck.load(file, cell).apply(yours);
  }

  /** Sets what a learner is told after a failure. */
  public Exercise withHint(String hint) {
    return new Exercise(call, hint, look, seed, library);
  }

  /** Sets the value that is drawn as an empty cell. */
  public Exercise withEmpty(Object empty) {
    return new Exercise(call, hint, Look.plain(empty), seed, library);
  }

  /** Sets the seed of the cases. It starts as 1. */
  public Exercise withSeed(long seed) {
    return new Exercise(call, hint, look, seed, library);
  }

  /** Sets whether an answer may run the library's rules. Without it, it may if yours does. */
  public Exercise withLibrary(boolean allowed) {
    return new Exercise(call, hint, look, seed, allowed);
  }

  /** Checks a method of one argument that returns its result. */
  public <A> Verdict returns(Given<A> first, Function<A, ?> trusted, Function<A, ?> yours) {
    return compare(true, trusted, yours, (method, it) -> method.apply(at(it, 0)), first);
  }

  /** Checks a method of two arguments that returns its result. */
  public <A, B> Verdict returns(
      Given<A> first, Given<B> second, BiFunction<A, B, ?> trusted, BiFunction<A, B, ?> yours) {
    Call<BiFunction<A, B, ?>> call = (method, it) -> method.apply(at(it, 0), at(it, 1));
    return compare(true, trusted, yours, call, first, second);
  }

  /** Checks a method of three arguments that returns its result. */
  public <A, B, C> Verdict returns(
      Given<A> first,
      Given<B> second,
      Given<C> third,
      Function3<A, B, C, ?> trusted,
      Function3<A, B, C, ?> yours) {
    Call<Function3<A, B, C, ?>> call =
        (method, it) -> method.apply(at(it, 0), at(it, 1), at(it, 2));
    return compare(true, trusted, yours, call, first, second, third);
  }

  /** Checks a void method that changes its argument. */
  public <A> Verdict changes(Given<A> first, Consumer<A> trusted, Consumer<A> yours) {
    Call<Consumer<A>> call = (method, it) -> nothing(() -> method.accept(at(it, 0)));
    return compare(false, trusted, yours, call, first);
  }

  /** Checks a void method of two arguments. */
  public <A, B> Verdict changes(
      Given<A> first, Given<B> second, BiConsumer<A, B> trusted, BiConsumer<A, B> yours) {
    Call<BiConsumer<A, B>> call =
        (method, it) -> nothing(() -> method.accept(at(it, 0), at(it, 1)));
    return compare(false, trusted, yours, call, first, second);
  }

  /** Checks a void method of three arguments. */
  public <A, B, C> Verdict changes(
      Given<A> first,
      Given<B> second,
      Given<C> third,
      Action3<A, B, C> trusted,
      Action3<A, B, C> yours) {
    Call<Action3<A, B, C>> call =
        (method, it) -> nothing(() -> method.accept(at(it, 0), at(it, 1), at(it, 2)));
    return compare(false, trusted, yours, call, first, second, third);
  }

  private <M> Verdict compare(boolean hasValue, M trusted, M yours, Call<M> how, Given<?>... from) {
    List<Function<RandomGenerator, Object>> generators =
        Stream.of(from).<Function<RandomGenerator, Object>>map(given -> given::from).toList();
    Map<Class<?>, String> barred = Boolean.TRUE.equals(library) ? Map.of() : OwnWork.RULES;
    OwnWork work = new OwnWork(barred, library == null);
    Function<List<Object>, @Nullable Object> right =
        it -> work.trusted(() -> how.make(trusted, it));
    Function<List<Object>, @Nullable Object> own = it -> work.learner(() -> how.make(yours, it));
    Comparison comparison = new Comparison(call, generators, right, own, hasValue);
    return new Verdict(work.judge(comparison.check(hint, look, seed)));
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // each was made by its own Given
  private static <T> T at(List<Object> arguments, int index) {
    return (T) arguments.get(index);
  }

  private static @Nullable Object nothing(Runnable call) {
    call.run();
    return null;
  }
}
