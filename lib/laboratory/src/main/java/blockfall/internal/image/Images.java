package blockfall.internal.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.files.OutputKind;
import blockfall.internal.files.WholeFile;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSSerializer;

/** Makes PNG and SVG of what is painted, and saves a picture as either. */
public final class Images {
  private static final int PIXELS_PER_POINT = 2; // sharp on a projector, and in print
  private static final double MOST_PIXELS = 4e7;

  private Images() {}

  /** Writes the form that the name asks for, whole or not at all, and replaces only its like. */
  public static void save(Path file, Supplier<String> svg, Supplier<byte[]> png) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    boolean isSvg = name.endsWith(".svg");
    String fault = "Cannot save a picture as %s. Expected a name that ends in .png or .svg.";
    Require.that(isSvg || name.endsWith(".png"), fault, Words.printable(file.toString()));
    (isSvg ? OutputKind.SVG : OutputKind.PNG).requireReplaceable(file);
    WholeFile.write(file, out -> out.write(isSvg ? svg.get().getBytes(UTF_8) : png.get()));
  }

  public static byte[] png(Dimension size, Consumer<Graphics2D> painter) {
    int width = PIXELS_PER_POINT * size.width;
    int height = PIXELS_PER_POINT * size.height;
    String fault = "A picture of %,d by %,d points is too large for PNG. Save it as .svg.";
    Require.that((double) width * height <= MOST_PIXELS, fault, size.width, size.height);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, width, height);
    graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    painter.accept(graphics);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Paints one of our own SVG pictures. */
  public static byte[] png(String svg) {
    InputStream bytes = new ByteArrayInputStream(svg.getBytes(UTF_8));
    SVGDocument picture =
        requireNonNull(new SVGLoader().load(bytes, null, LoaderContext.createDefault()));
    return png(
        new Dimension((int) picture.size().width, (int) picture.size().height),
        graphics -> picture.render(null, graphics));
  }

  /** Letters become outlines, so that the picture looks the same whatever fonts a reader has. */
  public static String svg(Dimension size, String description, Consumer<Graphics2D> painter) {
    try {
      Document document = DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
      context.setComment(null);
      context.setPrecision(2);
      SVGGraphics2D graphics = new SVGGraphics2D(context, /* textAsShapes= */ true);
      graphics.setSVGCanvasSize(size);
      painter.accept(graphics);
      Element root = graphics.getRoot();
      root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
      Element text = document.createElementNS(root.getNamespaceURI(), "desc");
      text.setTextContent(description);
      root.insertBefore(text, root.getFirstChild());
      LSSerializer writer =
          ((DOMImplementationLS) document.getImplementation()).createLSSerializer();
      writer.getDomConfig().setParameter("xml-declaration", false); // it would say UTF-16
      return writer.writeToString(root) + "\n";
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
