import { byId, element } from "./dom.js";
import { post } from "./seat.js";

const dialog = byId("form");

// interact sends a command, a press or a choice, and shows the form that the bot may answer with.
export async function interact(action, body) {
  const { form, formId } = await post(action, body);
  if (form) showForm(form, formId);
}

function showForm({ Title, Fields }, formId) {
  const boxes = Fields.map((field) => element(field.Paragraph ? "textarea" : "input", {
    value: field.Value, placeholder: field.Placeholder, required: field.Required, dir: "auto",
  }));
  byId("form-title").textContent = Title;
  byId("form-failure").textContent = "";
  byId("fields").replaceChildren(...Fields.map((field, i) =>
    element("label", { dir: "auto" }, element("b", {}, field.Label), element("small", {}, field.Description), boxes[i])));

  const submit = dialog.querySelector("[type=submit]");
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await post("submit", { formId, values: boxes.map((box) => box.value) });
      dialog.close();
    } catch (error) {
      byId("form-failure").textContent = error.message; // the form stays open, so no text is lost
    }
    submit.disabled = false;
  };
  dialog.showModal();
  boxes[0].focus();
}

byId("form-cancel").onclick = () => dialog.close();
