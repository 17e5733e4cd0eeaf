package dev.waymark.analytics.cubes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// One row of a cube's part, but for its sketches.
///
/// @param key a value for each of the cube's attributes
/// @param counts in the order of [Measure#COUNTS]
/// @param amounts by currency, in the order of [Measure#AMOUNTS]
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record Cell(List<String> key, double[] counts, Map<String, double[]> amounts) {

  static byte[] encode(Collection<Cell> cells) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.writeInt(cells.size());
    for (Cell cell : cells) {
      for (String value : cell.key) {
        byte[] text = value.getBytes(UTF_8);
        out.writeInt(text.length);
        out.write(text);
      }
      write(cell.counts, out);
      out.writeInt(cell.amounts.size());
      for (var amount : cell.amounts.entrySet()) {
        out.writeUTF(amount.getKey());
        write(amount.getValue(), out);
      }
    }
    return bytes.toByteArray();
  }

  static List<Cell> decode(Cube cube, byte[] bytes) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(bytes));
    var cells = new ArrayList<Cell>();
    for (int left = in.readInt(); left > 0; left--) {
      var key = new String[cube.attributes().size()];
      for (int index = 0; index < key.length; index++) {
        key[index] = new String(in.readNBytes(in.readInt()), UTF_8);
      }
      double[] counts = read(Measure.COUNTS.size(), in);
      var amounts = new HashMap<String, double[]>();
      for (int currencies = in.readInt(); currencies > 0; currencies--) {
        amounts.put(in.readUTF(), read(Measure.AMOUNTS.size(), in));
      }
      cells.add(new Cell(List.of(key), counts, Map.copyOf(amounts)));
    }
    return cells;
  }

  private static void write(double[] numbers, DataOutputStream out) throws IOException {
    for (double number : numbers) {
      out.writeDouble(number);
    }
  }

  private static double[] read(int count, DataInputStream in) throws IOException {
    var numbers = new double[count];
    for (int index = 0; index < count; index++) {
      numbers[index] = in.readDouble();
    }
    return numbers;
  }
}
