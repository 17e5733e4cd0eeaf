package dev.waymark.benchmarks.opensearch;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.opensearch.Version;
import org.opensearch.analysis.common.CommonAnalysisModulePlugin;
import org.opensearch.common.settings.Settings;
import org.opensearch.node.InternalSettingsPreparer;
import org.opensearch.node.Node;
import org.opensearch.node.NodeValidationException;
import org.opensearch.plugins.Plugin;
import org.opensearch.plugins.PluginInfo;
import org.opensearch.transport.Netty4ModulePlugin;

/// OpenSearch's core, its HTTP server and its analyzers. Each argument is a setting, as
/// `name=value`.
public final class OpenSearchNode extends Node {
  private OpenSearchNode(Settings settings) {
    super(
        InternalSettingsPreparer.prepareEnvironment(settings, Map.of(), null, () -> "peer"),
        List.of(describe(Netty4ModulePlugin.class), describe(CommonAnalysisModulePlugin.class)),
        /* forbidPrivateIndexSettings= */ true);
  }

  static void main(String[] arguments) throws NodeValidationException, InterruptedException {
    Settings.Builder settings = Settings.builder();
    for (String argument : arguments) {
      String[] nameAndValue = argument.split("=", 2);
      settings.put(nameAndValue[0], nameAndValue[1]);
    }
    new OpenSearchNode(settings.build()).start();
    new CountDownLatch(1).await(); // The node's threads are all daemons.
  }

  private static PluginInfo describe(Class<? extends Plugin> plugin) {
    String name = plugin.getName();
    return new PluginInfo(name, name, "1", Version.CURRENT, "25", name, null, List.of(), false);
  }
}
