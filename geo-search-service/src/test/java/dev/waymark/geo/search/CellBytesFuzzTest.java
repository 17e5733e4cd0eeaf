package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.testing.Fuzz;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellBytesFuzzTest {
  private static final Ranking RANKING = new Ranking(0, 0, 0, 0, 0);

  @Test
  void aDamagedCellIsReadOrRefused() throws IOException {
    List<Place> places =
        IntStream.range(0, Cell.LEAF_SIZE + 2)
            .mapToObj(id ->
                new Place(
                    id,
                    1,
                    new GeoPoint(51.5, id / 100.0),
                    4.5,
                    id,
                    Status.OPEN,
                    "cafe",
                    " blue door",
                    OpeningHours.of("Mo-Fr 09:00-17:00", "GB"),
                    Place.zoneOf(id % 2 == 0 ? "Europe/London" : "")))
            .toList();

    Fuzz.ofBytes(bytesOf(places), bytesOf(places.subList(0, 1)), bytesOf(List.of()))
        .refusingWith(IOException.class)
        .refusingWith(IllegalArgumentException.class)
        .refusingWith(DateTimeException.class)
        .check(input ->
            CellBytes.read(
                            new DataInputStream(new ByteArrayInputStream(Fuzz.bytesOf(input))),
                            RANKING)
                        .size()
                    > 0
                || input.startsWith("\0\0\0\0"));
  }

  private static byte[] bytesOf(List<Place> places) throws IOException {
    var bytes = new ByteArrayOutputStream();
    CellBytes.write(Cell.of(places, RANKING), new DataOutputStream(bytes));
    return bytes.toByteArray();
  }
}
