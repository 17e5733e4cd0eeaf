package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Objects;

/// A [Cell] as Redis holds it: its rows in their order, and nothing that depends on the ranking.
public final class CellBytes {
  private CellBytes() {}

  public static void write(Cell cell, DataOutput out) throws IOException {
    out.writeInt(cell.size());
    out.writeDouble(cell.frame.origin().latitude());
    out.writeDouble(cell.frame.origin().longitude());
    for (int row = 0; row < cell.size(); row++) {
      out.writeDouble(cell.east[row]);
      out.writeDouble(cell.north[row]);
      out.writeDouble(cell.up[row]);
      out.writeLong(cell.ids[row]);
      out.writeInt(cell.versions[row]);
      out.writeDouble(cell.ratings[row]);
      out.writeInt(cell.votes[row]);
      out.writeBoolean(cell.statuses[row] == Status.OPEN);
      out.writeUTF(cell.types[row]);
      out.writeUTF(cell.words.substring(cell.nameStarts[row], cell.nameStarts[row + 1]));
      out.writeUTF(cell.hours[row].text());
      out.writeUTF(cell.hours[row].country());
      out.writeUTF(Objects.toString(cell.zones[row], ""));
    }
  }

  public static Cell read(DataInput in, Ranking ranking) throws IOException {
    int size = in.readInt();
    var origin = new GeoPoint(in.readDouble(), in.readDouble());
    if (size == 0) {
      return Cell.EMPTY;
    }
    if (size < 0) {
      throw new IOException("A cell cannot have " + size + " rows");
    }
    // Not sized ahead, since only the rows that follow bear the number out.
    var rows = new ArrayList<Cell.Row>();
    while (rows.size() < size) {
      rows.add(
          new Cell.Row(
              new Vector(in.readDouble(), in.readDouble(), in.readDouble()),
              new Place(
                  in.readLong(),
                  in.readInt(),
                  origin,
                  in.readDouble(),
                  in.readInt(),
                  in.readBoolean() ? Status.OPEN : Status.CLOSED,
                  in.readUTF(),
                  in.readUTF(),
                  OpeningHours.of(in.readUTF(), in.readUTF()),
                  Place.zoneOf(in.readUTF()))));
    }
    return new Cell(Vector.Frame.at(origin), rows, ranking);
  }
}
