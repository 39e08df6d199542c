package loopkin.figure.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.ir.LimitException;

final class Png implements Painter {
    /** Four bytes each, so that the largest image fits a heap of 256 MB. */
    static final long MOST_PIXELS = 30_000_000;

    private static final String METADATA = "javax_imageio_png_1.0";

    private final Graphics2D graphics;

    private Png(Graphics2D graphics) {
        this.graphics = graphics;
    }

    static byte[] of(ScaledDrawing sheet, int dpi, boolean transparent) throws IOException {
        long width = Math.max(1, Math.round(sheet.width() * dpi / 72));
        long height = Math.max(1, Math.round(sheet.height() * dpi / 72));
        if (width * height > MOST_PIXELS) {
            throw new LimitException(LimitException.Limit.PNG_PIXELS, MOST_PIXELS);
        }
        BufferedImage image = new BufferedImage(
                (int) width, (int) height, transparent ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        if (!transparent) {
            graphics.setColor(new Color(sheet.palette().background()));
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        }
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(sheet.scale() * dpi / 72, sheet.scale() * dpi / 72);
        new Png(graphics).paint(sheet);
        graphics.dispose();
        return encode(image, dpi);
    }

    private static byte[] encode(BufferedImage image, int dpi) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        IIOMetadataNode density = new IIOMetadataNode("pHYs");
        String perMetre = Long.toString(Math.round(dpi / 0.0254));
        density.setAttribute("pixelsPerUnitXAxis", perMetre);
        density.setAttribute("pixelsPerUnitYAxis", perMetre);
        density.setAttribute("unitSpecifier", "meter");
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(density);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(METADATA, root);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    @Override
    public void fill(Path2D path, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(path);
    }

    @Override
    public void stroke(Path2D path, Pen pen) {
        // Dashes finer than a pixel cannot be seen, and a huge picture scaled down has hundreds of millions.
        double period = pen.dashes().stream().mapToDouble(Double::doubleValue).sum()
                * graphics.getTransform().getScaleX();
        graphics.setColor(new Color(pen.stroke()));
        graphics.setStroke(new BasicStroke(
                (float) pen.width(),
                BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_ROUND,
                1,
                period < 1.5 ? null : Painter.dashes(pen),
                0));
        graphics.draw(path);
    }

    @Override
    public void text(RichText.Fragment fragment, Point start, int colour) {
        fill(Glyphs.outline(fragment, start), colour);
    }
}
