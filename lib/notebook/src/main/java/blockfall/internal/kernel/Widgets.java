package blockfall.internal.kernel;

import blockfall.internal.draw.Drawing;
import blockfall.internal.draw.Html;
import blockfall.internal.draw.Player;
import blockfall.internal.live.View;
import blockfall.internal.live.Widget;
import blockfall.internal.task.Context;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import jdk.jshell.spi.SPIResolutionException;
import org.jspecify.annotations.Nullable;

/**
 * Carries a widget's events to Java and its views to the page, by Jupyter's widget protocol.
 *
 * <p>The cell's output is only a still picture with a name. anywidget runs live.js as soon as the
 * model opens, and that finds the still and takes its place. So a saved notebook holds no reference
 * to a model, and wherever there is no model the still simply stays.
 */
public final class Widgets {
  private static final int MOST_OPEN = 100; // for a front end that does not say which cell runs
  private static final String MODULE = "anywidget";
  private static final String VERSION = "~0.11.*";
  private static final String SCRIPT = Player.script(Widget.class, "live.js");
  private static final Deque<Channel> OPEN = new ConcurrentLinkedDeque<>();

  private Widgets() {}

  /** Returns a widget's still, and brings it to life where that can be done. */
  public static Drawing show(Widget widget) {
    View view = widget.view();
    String name =
        Context.current().captured()
            ? ""
            : LiveNotebook.joined().map(notebook -> open(notebook, widget, view)).orElse("");
    String words = "This is a still picture. To use it, run this cell in the course's JupyterLab.";
    Drawing still = view.still();
    String html = still.html() + Html.block("blockfall-hint", "font-size:16px", words);
    return new Drawing(
        Html.block("blockfall-widget" + name, "", Html.block("", html)), still.text());
  }

  /** Closes the widgets of cells that are run again, or have been deleted. */
  static void close(Collection<?> cells) {
    OPEN.stream()
        .filter(channel -> !channel.cell.isEmpty() && cells.contains(channel.cell))
        .forEach(Channel::close);
  }

  /** Stops the reader's function, if an event is waiting for one. */
  static void interrupt() {
    OPEN.forEach(channel -> Optional.ofNullable(channel.work).ifPresent(Thread::interrupt));
  }

  private static String open(LiveNotebook notebook, Widget widget, View view) {
    CommManager comms = notebook.kernel().getCommManager();
    String cell = notebook.cells().running().id;
    Channel channel =
        comms.openComm(
            "jupyter.widget",
            (manager, id, target, message) -> {
              message.getNonNullMetadata().put("version", "2.1.0");
              message.getContent().getData().add("state", json(state(id)));
              message.getContent().getData().add("buffer_paths", new JsonArray());
              return new Channel(manager, id, cell, widget, view);
            });
    comms.registerTarget(
        "jupyter.widget.control",
        (manager, id, target, message) -> new Reload(manager, id, target));
    OPEN.add(channel);
    if (OPEN.size() > MOST_OPEN) {
      OPEN.element().close();
    }
    return " blockfall-id-" + channel.getID();
  }

  private static Map<String, String> state(String id) {
    Map<String, String> state = new HashMap<>(Map.of("_esm", SCRIPT, "_anywidget_id", "blockfall"));
    state.put("name", "blockfall-id-" + id);
    state.putAll(origin("_model", "AnyModel"));
    state.putAll(origin("_view", "AnyView"));
    return state;
  }

  private static Map<String, String> origin(String key, String name) {
    return Map.of(key + "_name", name, key + "_module", MODULE, key + "_module_version", VERSION);
  }

  private static JsonObject json(Object value) {
    return new Gson().toJsonTree(value).getAsJsonObject();
  }

  /** A page that has been loaded again asks here for the widgets that are open. */
  private static final class Reload extends Comm {
    Reload(CommManager manager, String id, String target) {
      super(manager, id, target);
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> request) {
      Map<String, Object> states = new HashMap<>();
      for (Channel channel : OPEN) {
        Map<String, Object> model = new HashMap<>(origin("model", "AnyModel"));
        model.put("state", state(channel.getID()));
        states.put(channel.getID(), model);
      }
      send(json(Map.of("method", "update_states", "states", states, "buffer_paths", List.of())));
    }

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean sending) {}
  }

  private static final class Channel extends Comm {
    private final CommManager manager;
    private final String cell;
    private final Widget widget;
    private View view;
    private volatile @Nullable Thread work;

    Channel(CommManager manager, String id, String cell, Widget widget, View view) {
      super(manager, id, "jupyter.widget");
      this.manager = manager;
      this.cell = cell;
      this.widget = widget;
      this.view = view;
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> message) {
      manager.setMessageContext(message);
      JsonObject data = message.getContent().getData();
      if (data.get("method").getAsString().equals("custom")) {
        // The kernel's own thread must never be interrupted, or its socket closes.
        JsonObject event = data.getAsJsonObject("content");
        Thread thread = new Thread(() -> respond(event), "blockfall-widget");
        thread.setUncaughtExceptionHandler((unused, failure) -> tell(failure));
        work = thread;
        thread.start();
        Uninterruptibles.joinUninterruptibly(thread);
        work = null;
        send(json(Map.of("method", "custom", "content", view)));
      }
    }

    private void respond(JsonObject event) {
      view.respond(
          Widget.Action.valueOf(event.get("action").getAsString()),
          event.get("row").getAsInt(),
          event.get("column").getAsInt(),
          event.get("number").getAsInt());
      view = widget.view();
    }

    private void tell(Throwable cause) {
      view.fail(
          cause instanceof SPIResolutionException
              ? "Your code uses a method that does not compile, or a name that no cell has"
                  + " declared."
              : Objects.toString(cause.getMessage(), cause.toString()));
    }

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean sending) {
      OPEN.remove(this);
    }
  }
}
