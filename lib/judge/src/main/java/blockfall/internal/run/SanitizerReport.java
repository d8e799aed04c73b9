package blockfall.internal.run;

import blockfall.internal.record.Listing;
import blockfall.internal.record.SourceLine;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An index off an array, as the address or undefined-behaviour sanitizer saw it.
 *
 * @param what the sanitizer's own words
 */
public record SanitizerReport(SourceLine line, String what) {
  /** Finds the first such report in error output that has the source's own name in it. */
  static Optional<SanitizerReport> in(String errors, Listing source) {
    String place = Pattern.quote(source.name()) + ":(\\d{1,7})";
    Matcher bounds =
        Pattern.compile(place + ":\\d+: runtime error: (index .* out of bounds.*)").matcher(errors);
    if (bounds.find()) {
      return Optional.of(
          new SanitizerReport(source.line(Integer.parseInt(bounds.group(1))), bounds.group(2)));
    }
    Matcher address =
        Pattern.compile("(?s)AddressSanitizer: ([\\w-]*(?:buffer-\\w+flow|SEGV)).*?" + place)
            .matcher(errors);
    return address.find()
        ? Optional.of(
            new SanitizerReport(source.line(Integer.parseInt(address.group(2))), address.group(1)))
        : Optional.empty();
  }
}
