package dev.waymark.search.repository;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.search.content.Format;
import dev.waymark.search.content.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;

class WarcRecordsTest {
  @Test
  void aResponseIsReadBackWhateverItsHeadersHold() throws IOException {
    Headers headers =
        new Headers.Builder()
            .addLenient$okhttp("a folded line")
            .addUnsafeNonAscii("Content-Type", "application/pdf;\tname=\"résumé.pdf\"")
            .add("Set-Cookie", "id=1")
            .build();
    var file = new ByteArrayOutputStream();

    WarcRecords.write(
        new Source.Response(HttpUrl.get("https://shop.example/a|b"), headers, new byte[] {1, 2}),
        Instant.EPOCH,
        file);

    var read = (Source.Response) WarcRecords.read(file.toByteArray());
    assertThat(read.body()).containsExactly(1, 2);
    assertThat(Format.of(read.headers())).contains(Format.PDF);
    assertThat(read.headers().get("Set-Cookie")).isNull();
  }
}
