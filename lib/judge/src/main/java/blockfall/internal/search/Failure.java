package blockfall.internal.search;

/**
 * A failing input.
 *
 * @param caseNumber the case that it was found as, from 1
 * @param smallest whether shrinking went on until nothing more could be taken away
 */
public record Failure<I>(I input, Attempt attempt, int caseNumber, boolean smallest) {}
