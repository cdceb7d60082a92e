"""A tool-calling agent. Each open action is offered as a tool, and you can put tools of your own beside them.

With `client = openai.OpenAI()`, list it as a model:

    {"name": "tools", "id": sn.agent_factory(lambda: ToolAgent(client, "gpt-6-luna"))}
"""

import json

from sovneg.agents import render_brief, render_event
from sovneg.core import Move, object_schema, text_argument

SAY = text_argument("say", "your words to the other side", required=False)


class ToolAgent:
    def __init__(self, client, model):
        self.client, self.model = client, model
        self.messages, self.seen, self.pending = [], 0, None

    def __call__(self, view):
        if not self.messages:
            self.messages.append({"role": "system", "content": render_brief(view.brief) + "\n\nCall one tool a turn."})
        # What happened since the last turn is the result of the last tool call.
        speaker = {"role": "tool", "tool_call_id": self.pending} if self.pending else {"role": "user"}
        self.messages.append({**speaker, "content": self.news(view)})
        tools = [as_tool(action) for action in view.actions]
        response = self.client.chat.completions.create(
            model=self.model, messages=self.messages, tools=tools, tool_choice="required"
        )
        message, self.pending = response.choices[0].message, None
        if not message.tool_calls:
            return None
        call = message.tool_calls[0]
        try:
            arguments = dict(json.loads(call.function.arguments or "{}"))
        except (TypeError, ValueError):
            return None
        self.messages.append({"role": "assistant", "content": message.content, "tool_calls": [call.model_dump()]})
        self.pending = call.id
        say = str(arguments.pop("say", None) or "")
        return Move(say=say, action={**arguments, "type": call.function.name}, thought=message.content or "")

    def news(self, view):
        lines = [view.feedback]
        for event in view.events[self.seen :]:
            if event.actor != view.seat:
                lines.append(render_event(event))
            elif event.move:
                lines += [f"A safeguard changed your step: {change.reason}" for change in event.move.revisions]
        self.seen = len(view.events)
        return "\n".join([*filter(None, lines), f"Turn {view.turn}. Your move."])


def as_tool(action):
    parameters = object_schema((SAY, *action.arguments))
    function = {"name": action.type, "description": action.description, "parameters": parameters}
    return {"type": "function", "function": function}
