package blockfall.internal.run;

import static java.lang.Integer.parseInt;

import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An index off an array, as the address or undefined-behaviour sanitizer saw it.
 *
 * @param what the sanitizer's own words
 */
public record SanitizerReport(SourceLine line, String what) {
  /** Finds the first such report in error output that has the source's own name in it. */
  static Optional<SanitizerReport> in(String errors, Listing source) {
    String place = Pattern.quote(source.name()) + ":(?<line>\\d{1,7})";
    return Stream.of(
            place + ":\\d+: runtime error: (?<what>index .* out of bounds.*)",
            "(?s)AddressSanitizer: (?<what>[\\w-]*(?:buffer-\\w+flow|SEGV)).*?" + place)
        .map(pattern -> Pattern.compile(pattern).matcher(errors))
        .filter(Matcher::find)
        .findFirst()
        .map(at -> new SanitizerReport(source.line(parseInt(at.group("line"))), at.group("what")));
  }
}
